import { z } from "zod";
import { inCheckout, inSandbox } from "../checkout-spec.ts";
import { countSchema } from "../common.ts";
import { previewPortSchema } from "../previews.ts";
import { inTerminal } from "./terminals.ts";

/** Each side counts its frames from 1, so that a lost one ends the stream instead of corrupting it. */
export const streamFrameSchema = z.object({
  id: z.uuid(),
  seq: countSchema,
  base64: z.string().optional(),
  /** How many more bytes the sender's reader has taken. */
  credit: countSchema.optional(),
  /** `end` follows the last bytes, and `abort` gives up both directions. */
  close: z.enum(["end", "abort"]).optional(),
});
export type IStreamFrame = z.infer<typeof streamFrameSchema>;

/** The two-way byte streams that the service can open to a drone, and what each is opened with. */
export const droneStreams = {
  patch: inCheckout,
  /** Lines of `ViewerMessage` go in, and lines of `TerminalOutput` come out. */
  terminal: inTerminal,
  /** One TCP connection to a server in the checkout. */
  preview: inSandbox.extend({ port: previewPortSchema }),
} as const satisfies Record<string, z.ZodType>;

export type DroneStreamName = keyof typeof droneStreams;
export type DroneStreamInput<Name extends DroneStreamName> = z.infer<(typeof droneStreams)[Name]>;
