// A terminal's traffic has a connection of its own, one for each attached terminal, so that it delays nothing else.
// The service closes that connection when the shell has exited or the drone is lost.
import { z } from "zod";
import type { Acknowledge, Done } from "./client-socket.ts";
import { countSchema, idSchema } from "./common.ts";
import { terminalChoiceSchema } from "./terminals.ts";

export const TERMINAL_NAMESPACE = "/terminals";

export const TERMINAL_LIMITS = {
  perSession: 8,
  viewers: 10,
  scrollbackLines: 5000,
  cols: 500,
  rows: 200,
  messageCharacters: 32_768,
  messagesPerSecond: 1000,
  /** Typed or pasted, and not yet read by the program. */
  waitingInputBytes: 1024 * 1024,
} as const;

/** Room for the longest message with every character escaped. */
const LINE_CHARACTERS = 7 * TERMINAL_LIMITS.messageCharacters;

const size = { cols: z.int().min(2).max(TERMINAL_LIMITS.cols), rows: z.int().min(1).max(TERMINAL_LIMITS.rows) };
const text = z.string().max(TERMINAL_LIMITS.messageCharacters);

export const attachSchema = terminalChoiceSchema.extend({ sessionId: idSchema });

export const terminalInputSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("keys"), text }),
  z.object({ type: z.literal("size"), ...size }),
]);
export type TerminalInput = z.infer<typeof terminalInputSchema>;

/** What the service writes to a terminal's stream, one JSON line each. `shown` counts bytes of output. */
export type ViewerMessage = TerminalInput | { type: "shown"; bytes: number };

/** `reset` empties the screen, and the text after it draws all of it anew. */
export const terminalOutputSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal(["reset", "size"]), ...size }),
  z.object({ type: z.literal("text"), text }),
  z.object({ type: z.literal("exit"), code: countSchema.nullable() }),
]);
export type TerminalOutput = z.infer<typeof terminalOutputSchema>;

export interface ITerminalClientMessages {
  attach(message: z.input<typeof attachSchema>, acknowledge: Acknowledge<Done>): void;
  input(message: TerminalInput, acknowledge: Acknowledge<Done>): void;
}

export interface ITerminalServerMessages {
  /** The next bytes of a stream of `TerminalOutput`, one JSON line each. Give `receipt` back once they are shown. */
  output(bytes: Uint8Array, receipt: string, acknowledge: (receipt: string) => void): void;
}

/** Gives the lines that each chunk completes. One that is longer than any message comes out cut short. */
export function createLineSplitter(): (chunk: Uint8Array) => string[] {
  const decoder = new TextDecoder();
  let partial = "";
  return (chunk) => {
    const lines = (partial + decoder.decode(chunk, { stream: true })).split("\n");
    partial = lines.pop()?.slice(0, LINE_CHARACTERS) ?? "";
    return lines;
  };
}
