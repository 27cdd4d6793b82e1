// Filling in a template is only ever a replacement of text. Nothing in one is run.

import { keepStart } from "../tools/output/caps.ts";
import { asCommandName, type ICommand } from "./catalog.ts";
import { block } from "./excerpts.ts";

const INVOCATION = /^\s*\/([^\s/]+)(?:\s|$)/;
const TEMPLATE_PLACEHOLDER = /\$ARGUMENTS\b|\$[1-9](?!\d)/g;
/** A skill's `$1` is far more often part of a script. */
const SKILL_PLACEHOLDER = /\$ARGUMENTS\b/g;
const ARGUMENT = /["“]([^"“”]*)["”](?!\S)|'([^']*)'(?!\S)|\S+/g;

export interface IInvocation {
  name: string;
  input: string;
}

export function invocationIn(prompt: string): IInvocation | undefined {
  const [start, name] = INVOCATION.exec(prompt) ?? [];
  return start && name ? { name: asCommandName(name), input: prompt.slice(start.length).trim() } : undefined;
}

/** What the person typed is never lost: where the placeholders do not take all of it, it follows the text. */
export function fillIn({ kind, name, path, body }: ICommand, input: string, room: number): string {
  const kept = keepStart(body, room);
  const words = [...input.matchAll(ARGUMENT)].map(([word, double, single]) => double ?? single ?? word);
  const unused = new Set(words.keys());
  let repeatRoom = room - Buffer.byteLength(kept) + Buffer.byteLength(input);

  const filled = kept.replace(kind === "skill" ? SKILL_PLACEHOLDER : TEMPLATE_PLACEHOLDER, (placeholder) => {
    const index = placeholder === "$ARGUMENTS" ? undefined : Number(placeholder.slice(1)) - 1;
    const value = index === undefined ? input : (words[index] ?? "");
    // A template that repeats a long input many times could otherwise fill the drone's memory.
    if (repeatRoom < value.length) return placeholder;
    repeatRoom -= value.length;
    if (index === undefined) unused.clear();
    else unused.delete(index);
    return value;
  });
  const text = kept.length < body.length ? `${filled}\n[Cut to save room. For the rest, read ${path}.]` : filled;
  const request =
    kind === "skill"
      ? `Follow this skill. Its own paths start at its folder.\n${block("skill", { name, path }, text)}`
      : text;
  return unused.size > 0 ? `${request}\n\n${input}` : request;
}
