import { z } from "zod";

export const idSchema = z.string().regex(/^[0-9a-f]{24}$/, "is not an id (24 hexadecimal digits)");
export const timeSchema = z.iso.datetime();
export const nameSchema = z.string().trim().min(1, "must not be empty").max(120, "must be at most 120 characters");
export const gitHashSchema = z.string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/, "is not a git object name");
export const blobHashSchema = z.string().regex(/^[0-9a-f]{64}$/, "is not a SHA-256 hash");
export const countSchema = z.int().nonnegative();

export interface IList<Item> {
  items: Item[];
  /** The cursor of the next page, or null on the last one. */
  next: string | null;
}

export function listOf<Item extends z.ZodType>(item: Item): z.ZodType<IList<z.output<Item>>> {
  return z.object({ items: z.array(item), next: z.string().nullable() });
}

export const doneSchema = z.object({ ok: z.literal(true) });

export const pageQuerySchema = z.object({
  cursor: idSchema.optional(),
  limit: z.coerce.number<number>().int().min(1).max(200).default(50),
});
