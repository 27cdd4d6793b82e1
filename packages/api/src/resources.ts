import { z } from "zod";

/** What a repository offers its agents. Each can be switched off for a project, by its `resourceKey`. */
const resourceSchema = z.object({
  kind: z.enum(["instructions", "skill", "prompt", "server"]),
  name: z.string(),
  description: z.string(),
  /** The file that defines it, relative to the checkout. */
  path: z.string(),
});
export type IResource = z.infer<typeof resourceSchema>;

export const resourceListSchema = z.object({
  items: z.array(resourceSchema),
  /** One message for each file or entry that could not be used. */
  problems: z.array(z.string()),
});
export type IResourceList = z.infer<typeof resourceListSchema>;

export function resourceKey({ kind, name }: Pick<IResource, "kind" | "name">): string {
  return `${kind}:${name}`;
}
