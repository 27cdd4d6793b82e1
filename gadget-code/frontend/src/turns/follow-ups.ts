import { type ITurn, isOpen } from "./session-reader.ts";

/** The turns that wait behind an open one, oldest first. The composer lists them, and the transcript does not. */
export function followUpsOf(turns: ITurn[]): ITurn[] {
  const [first, ...waiting] = turns.filter(isOpen);
  // The log names a message that it took before that message's own head does.
  const taken = first?.transcript.items.filter((item) => item.kind === "steering") ?? [];
  return waiting.filter(({ head }) => !head.steeredInto && !taken.some(({ id }) => id === head._id));
}
