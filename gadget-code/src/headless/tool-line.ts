import type { IToolCall, ITurnEventOf } from "@gadget/api";
import { timeLabel } from "./terminal.ts";

const EXCERPT_CHARACTERS = 160;

/** What a call that ran is said to have done, and the argument that says to what. */
const WORDS = new Map<string, [verb: string, argument: string]>([
  ["read", ["Read", "path"]],
  ["write", ["Wrote", "path"]],
  ["edit", ["Edited", "path"]],
  ["search", ["Searched for", "pattern"]],
  ["list", ["Listed", "path"]],
  ["shell", ["Ran", "command"]],
  ["fetch", ["Fetched", "url"]],
  ["subagent", ["Delegated", "prompt"]],
]);

/** Such as "Edited src/cart.ts · +4 −1". */
export function toolLine(call: IToolCall, { ok, response, details, durationMs }: ITurnEventOf<"toolResult">): string {
  const subject = subjectOf(call);
  if (!ok && details?.kind !== "command") return `${`${call.name} ${subject}`.trim()} failed: ${excerpt(response)}`;
  const done = `${WORDS.get(call.name)?.[0] ?? `Called ${call.name}`} ${subject}`.trim();
  switch (details?.kind) {
    case "change":
      return `${done} · +${details.added} −${details.removed}`;
    case "command": {
      const ending = details.exitCode === null ? "interrupted" : `exit ${details.exitCode}`;
      return `${done} · ${timeLabel(durationMs)} · ${details.isTimedOut ? "timed out" : ending}`;
    }
    case "tasks":
      return `Tasks: ${details.tasks.filter(({ status }) => status === "done").length} of ${details.tasks.length} done`;
    default:
      return done;
  }
}

export function subjectOf({ name, parameters }: IToolCall): string {
  try {
    const values = JSON.parse(parameters);
    const argument = WORDS.get(name)?.[1];
    const shown = argument ? [values[argument] ?? (name === "list" && "./")] : Object.values(values);
    return excerpt(shown.filter((value) => typeof value === "string").join(" "));
  } catch {
    return "";
  }
}

export function excerpt(text: string): string {
  const line = text.replace(/\s+/g, " ").trim();
  return line.length > EXCERPT_CHARACTERS ? `${line.slice(0, EXCERPT_CHARACTERS).toWellFormed()}…` : line;
}
