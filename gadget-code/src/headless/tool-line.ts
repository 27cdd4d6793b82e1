import { type IToolCall, type IToolItem, summarizeCall } from "@gadget/api";

const EXCERPT_CHARACTERS = 160;

/** Such as "Edited src/cart.ts · +4 −1". A call with no result is still running. */
export function toolLine({ name, parameters }: IToolCall, result?: IToolItem["result"]): string {
  const { verb, subject, facts } = summarizeCall({ name, parameters, result }, !result);
  const details = result?.details;
  // The IDE shows these two beside or under its line.
  const change = details?.kind === "change" ? [`+${details.added} −${details.removed}`] : [];
  const cause = result && !result.ok && details?.kind !== "command" ? `: ${excerpt(result.response)}` : "";
  return [`${verb} ${excerpt(subject)}`.trim(), ...facts, ...change].join(" · ") + cause;
}

export function excerpt(text: string): string {
  const line = text.replace(/\s+/g, " ").trim();
  return line.length > EXCERPT_CHARACTERS ? `${line.slice(0, EXCERPT_CHARACTERS).toWellFormed()}…` : line;
}
