const LONGEST_QUERY = 500;
const COMMAND = /^\s*(\/(\S*))$/;
/** Not in mid-word, as in an email address. */
const MENTION = /(?<![^\s([])(@(?:"([^"\n]*)|([^\s"]*)))$/;

/** The `/command` or `@path` that is being typed. `query` is its part before the caret. */
export interface ICompletionTarget {
  kind: "command" | "file";
  query: string;
  start: number;
}

/** It looks only near the caret, so a key costs the same in a prompt of any length. */
export function completionTargetAt(text: string, caret: number): ICompletionTarget | undefined {
  const from = Math.max(0, caret - LONGEST_QUERY);
  const before = text.slice(from, caret);
  const command = from === 0 ? COMMAND.exec(before) : null;
  const [, typed, quoted, bare] = command ?? MENTION.exec(before) ?? [];
  if (!typed) return undefined;
  const kind = command ? "command" : "file";
  return { kind, query: quoted ?? bare ?? "", start: caret - typed.length };
}

/** A pick replaces what follows the caret only where that is its own ending, so no other word is lost. */
export function endOfPick(text: string, caret: number, picked: string): number {
  const word = picked.trimEnd();
  let length = word.length;
  while (length > 0 && !endsWordAt(text, caret, word.slice(-length))) length--;
  const end = caret + length;
  return picked !== word && text[end] === " " ? end + 1 : end;
}

function endsWordAt(text: string, from: number, ending: string): boolean {
  return text.startsWith(ending, from) && !/[\p{L}\p{N}]/u.test(text.charAt(from + ending.length));
}

/** Anything but a plain path is quoted, so that none of it is taken for the sentence's punctuation. */
export function mentionOf(path: string): string {
  return /^[\p{L}\p{N}_./-]*[\p{L}\p{N}_/]$/u.test(path) ? `@${path}` : `@"${path}"`;
}
