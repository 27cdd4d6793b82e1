import { z } from "zod";
import { inCheckout } from "../checkout-spec.ts";
import { checkpointSchema } from "../checkpoints.ts";
import { fileInfoSchema, fileMoveSchema, folderSchema, textMatchesSchema, textSearchSchema } from "../files.ts";

const atPath = inCheckout.extend({ path: z.string() });

/** Those that change something then save the checkout. */
export const fileRequests = {
  listFolder: { input: atPath.extend({ rescan: z.boolean() }), output: folderSchema },
  describeFile: { input: atPath, output: fileInfoSchema },
  searchFiles: { input: inCheckout.extend({ search: textSearchSchema }), output: textMatchesSchema },
  createFolder: { input: atPath, output: checkpointSchema },
  moveFile: { input: inCheckout.extend(fileMoveSchema.shape), output: checkpointSchema },
  deleteFile: { input: atPath, output: checkpointSchema },
} as const;
