import slugify from "@sindresorhus/slugify";
import type { IChatSessionRecord } from "./chat-session-model.ts";

export const UNNAMED = "New chat session";
const NAME_CHARACTERS = 60;
const BRANCH_CHARACTERS = 40;

/** The end of the id keeps two chat sessions of one name on different branches. */
export function branchFor(sessionId: string, name: string): string {
  // Transliteration takes a millisecond, even with nothing to do.
  const options = { decamelize: false, transliterate: /[^ -~]|&/.test(name) };
  const slug = cutAtWord(slugify(name, options).replace(/[^a-z0-9-]/g, ""), "-", BRANCH_CHARACTERS);
  return `gadget/${slug || "session"}-${sessionId.slice(-5)}`;
}

/** What a prompt changes of a chat session that has no name yet. */
export function namingAfter(
  { _id, isNamed }: IChatSessionRecord,
  prompt: string,
): Partial<IChatSessionRecord> | undefined {
  const name = !isNamed && nameFromPrompt(prompt);
  return name ? { name, isNamed: true, titleState: "due", branch: branchFor(_id, name) } : undefined;
}

export function nameFromPrompt(prompt: string): string {
  const [firstLine = ""] = prompt.trim().split("\n", 1);
  const line = firstLine.replace(/\s+/g, " ").trim();
  const name = cutAtWord(line, " ", NAME_CHARACTERS);
  return name === line ? name : `${name}…`;
}

function cutAtWord(text: string, separator: string, limit: number): string {
  const characters = [...text.slice(0, 2 * limit + 2)];
  if (characters.length <= limit) return text;
  const lastBreak = characters.lastIndexOf(separator, limit);
  return characters.slice(0, lastBreak > limit / 2 ? lastBreak : limit).join("");
}
