// The two formats that a workspace stores: a chat session's state file, and the message of a checkpoint's commit.
import { checkpointSchema, countSchema, GadgetError, gitHashSchema, idSchema } from "@gadget/api";
import { z } from "zod";
import { readTextIfAny, writeDurably } from "./disk.ts";

export const FORMAT_VERSION = 1;
export const CHECKPOINT_AUTHOR = { name: "Gadget Code", email: "gadget@localhost" };

/**
 * Each is a commit whose tree is its parent's as working files, which .gitattributes can make differ. A checkpoint has
 * them as parents, so that they go wherever it does.
 */
const snapshotsSchema = z
  .object({
    /** Once the base has moved. */
    base: gitHashSchema,
    /** Becomes the base when HEAD reaches its parent, whoever commits the merge. */
    nextBase: gitHashSchema,
    pushed: gitHashSchema,
  })
  .partial();
export type ISnapshots = z.infer<typeof snapshotsSchema>;

/** What the chat session's work is measured from. */
const startSchema = z.object({
  gitUrl: z.string(),
  baseBranch: z.string(),
  /** The base, as working files. */
  tree: gitHashSchema,
  snapshots: snapshotsSchema.optional(),
  importId: idSchema.optional(),
});

const stateSchema = z.object({
  version: z.literal(FORMAT_VERSION),
  projectId: idSchema,
  epoch: countSchema,
  start: startSchema,
  latest: checkpointSchema,
  /** HEAD's branch has no commit yet, so `latest.head` is the last commit that HEAD had. */
  isUnborn: z.boolean(),
  /** The checkpoint that the next one follows. It is `latest`, unless that is lost or cannot be uploaded. */
  predecessor: gitHashSchema.nullable(),
  /** What the last scan found in the checkout and did not cover. */
  leftOut: z.array(z.string()),
  /** How many of the chat session's switches of branch the files have followed. */
  switches: countSchema.optional(),
});
export type ISessionState = z.infer<typeof stateSchema>;

const noteSchema = z.object({
  version: z.literal(FORMAT_VERSION),
  start: startSchema,
  head: gitHashSchema,
  branch: z.string().nullable(),
  isUnborn: z.boolean(),
  mergeHead: gitHashSchema.optional(),
  /** Files that came into the tree, or left it, only because they began or ceased to be covered. */
  crossed: z.array(z.string()),
});
export type ICheckpointNote = z.infer<typeof noteSchema>;
export type Head = Pick<ICheckpointNote, "head" | "branch" | "isUnborn" | "mergeHead">;

function parse<Schema extends z.ZodType>(schema: Schema, text: string, subject: string): z.output<Schema> | undefined {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (z.object({ version: z.int().gt(FORMAT_VERSION) }).safeParse(value).success) {
    throw new GadgetError("incompatible", `${subject} was written by a newer Gadget Code. Update this drone.`);
  }
  return schema.safeParse(value).data;
}

/** Undefined for a file that is missing or damaged. */
export async function readState(file: string): Promise<ISessionState | undefined> {
  return parse(stateSchema, (await readTextIfAny(file)) ?? "", file);
}

export function writeState(file: string, state: ISessionState): Promise<void> {
  return writeDurably(file, `${JSON.stringify(state)}\n`);
}

/** Undefined for a commit that is not a checkpoint. */
export function parseNote(message: string): ICheckpointNote | undefined {
  return parse(noteSchema, message, "This chat session's checkpoint");
}
