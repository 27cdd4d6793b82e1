import { type IToolItem, type ITranscriptItem, summarizeCall } from "@gadget/api";

/** What the subagent of this call is doing now. */
export function subagentStatusOf({ subagent }: IToolItem): string {
  return activityOf(subagent?.items ?? []);
}

/** What an agent that is at work is doing now. */
export function activityOf(items: ITranscriptItem[]): string {
  const last = items.find((item) => item.kind === "tool" && !item.result) ?? items.at(-1);
  if (last?.kind === "thinking") return "Thinking…";
  if (last?.kind === "response") return "Writing…";
  if (last?.kind !== "tool") return "Working…";
  const { verb, subject } = summarizeCall(last, !last.result);
  return `${verb} ${subject}`;
}
