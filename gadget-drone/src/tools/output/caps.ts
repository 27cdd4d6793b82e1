import { countOf } from "@gadget/api";
import type { IToolContext } from "../tool.ts";

const MAX_RESULT_BYTES = 50 * 1024;
const MIN_RESULT_BYTES = 1024;
const MAX_RESULT_LINES = 2000;
const FULL_RESULTS_PER_REPLY = 3;
/** Code takes more tokens than prose, at about three bytes each. */
export const BYTES_PER_TOKEN = 3;
/** Kept free in a result for the notes that say what is missing. */
const NOTE_BYTES = 400;
const NOTE_LINES = 4;

type IRoom = Pick<IToolContext, "contextWindow" | "callsInReply">;

export interface IBudget {
  bytes: number;
  lines: number;
}

/** A tenth of the model's window, within fixed bounds. The calls of one reply share three tenths. */
export function resultBytes({ contextWindow, callsInReply }: IRoom): number {
  const tokens = (contextWindow / 10) * Math.min(1, FULL_RESULTS_PER_REPLY / callsInReply);
  return Math.max(MIN_RESULT_BYTES, Math.min(MAX_RESULT_BYTES, Math.floor(tokens * BYTES_PER_TOKEN)));
}

/** The room for a result's content, without its notes. */
export function budgetOf(context: IRoom): IBudget {
  return { bytes: resultBytes(context) - NOTE_BYTES, lines: MAX_RESULT_LINES - NOTE_LINES };
}

/** Takes one line from the budget, if it fits. */
export function spend(budget: IBudget, line: string): boolean {
  const bytes = Buffer.byteLength(line) + 1;
  if (budget.lines < 1 || bytes > budget.bytes) return false;
  budget.bytes -= bytes;
  budget.lines--;
  return true;
}

/** The longest start that fits in `bytes` of UTF-8, in whole characters. */
export function keepStart(text: string, bytes: number): string {
  if (text.length * 3 <= bytes) return text;
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read);
}

/** The longest end that fits in `bytes` of UTF-8, in whole characters. */
export function keepEnd(text: string, bytes: number): string {
  const encoded = Buffer.from(text.slice(-bytes - 1));
  let start = Math.max(0, encoded.length - bytes);
  while (((encoded[start] ?? 0) & 0xc0) === 0x80) start++;
  return encoded.toString("utf8", start);
}

export function formatSize(bytes: number): string {
  if (bytes < 1024) return countOf(bytes, "byte");
  const [unit, size] = bytes < 1024 ** 2 ? ["KiB", 1024] : ["MiB", 1024 ** 2];
  return `${Number((bytes / size).toFixed(1))} ${unit}`;
}

/** The first lines, as many as the budget has room for. */
export function fit(lines: string[], budget: IBudget): string[] {
  const left = { ...budget };
  const firstLeftOut = lines.findIndex((line) => !spend(left, line));
  return firstLeftOut < 0 ? lines : lines.slice(0, firstLeftOut);
}
