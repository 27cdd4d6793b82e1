// How a drone keeps the index of a checkout's files. Each side computes the names of versions and trees, with digests.ts,
// so a drone cannot store one text under another's name.
import { z } from "zod";
import { REFERENCE_LIMITS } from "../limits.ts";

export const DIGEST_CHARACTERS = 16;

const digestSchema = z.string().length(DIGEST_CHARACTERS);
const versionsSchema = z.array(digestSchema).max(REFERENCE_LIMITS.files);

/** The checkout's tree, as a change from one that the service knows, or from none. */
export const treeChangeSchema = z.object({
  from: digestSchema.nullable(),
  added: versionsSchema,
  removed: versionsSchema,
});
export type ITreeChange = z.infer<typeof treeChangeSchema>;

export interface ITreeReply {
  /** The versions to upload. Null if the service does not know `from`. */
  missing: string[] | null;
}

export const fileBatchSchema = z.object({
  files: z.array(z.object({ path: z.string().max(REFERENCE_LIMITS.pathBytes), content: z.base64() })),
  /** Versions whose content turned out to be binary, minified or a key. It is not sent. */
  unfit: versionsSchema,
});
export type IFileBatch = z.infer<typeof fileBatchSchema>;
