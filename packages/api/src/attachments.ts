import { z } from "zod";
import { blobHashSchema, countSchema } from "./common.ts";

/** A file that a person sent with a prompt. Its bytes are stored with the chat session, under their SHA-256. */
export const attachmentSchema = z.object({
  hash: blobHashSchema,
  name: z.string().min(1).max(255),
  /** Found from the bytes by the service, for the image formats that models read. Absent for any other file. */
  imageType: z.enum(["image/png", "image/jpeg", "image/gif", "image/webp"]).optional(),
  size: countSchema,
});
export type IAttachment = z.infer<typeof attachmentSchema>;
