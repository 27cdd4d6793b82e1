import type { IToolItem, ITranscriptItem } from "@gadget/api";

/** Every call, with those of subagents. */
export function callsOf(items: ITranscriptItem[]): IToolItem[] {
  return items.flatMap((item) => (item.kind === "tool" ? [item, ...callsOf(item.subagent?.items ?? [])] : []));
}
