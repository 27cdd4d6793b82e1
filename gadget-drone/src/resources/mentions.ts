import { lstat } from "node:fs/promises";
import { resolve } from "node:path";
import { statIfPresent } from "../tools/files/open-file.ts";
import { resolveInCheckout, showPath } from "../tools/paths.ts";

const MENTION = /(?<![^\s([{,;"'“])@(?:["“]([^"“”\n]{1,1000})["”]|([^\s@][^\s]{0,999}))/g;
const FENCE = /^\s*(```|~~~)/;
const CLOSING_PUNCTUATION = ".,;:!?)]}\"'”’…";
/** As in `cart.ts:12`, `cart.ts#L3-L9` and `cart.ts's`. */
const SUFFIX = /(:\d+([:-]\d+)?|#L?\d+(-L?\d+)?|['’]s)$/;
const LOOKED_UP = 200;

export interface IMention {
  /** Relative to the checkout, with no link in it. */
  path: string;
  isFolder: boolean;
}

/** Only what exists in the checkout counts, which leaves addresses, decorators and package names alone. */
export async function mentionsIn(root: string, prompt: string): Promise<IMention[]> {
  const matches = new Map([...withoutCodeBlocks(prompt).matchAll(MENTION)].map((match) => [match[0], match]));
  const mentions = new Map<string, IMention>();
  for (const [, quoted, bare = ""] of [...matches.values()].slice(0, LOOKED_UP)) {
    const mention = await firstPresent(root, quoted ? [quoted, quoted.trim()] : readingsOf(bare));
    if (mention) mentions.set(mention.path, mention);
  }
  return [...mentions.values()];
}

function withoutCodeBlocks(text: string): string {
  let isInBlock = false;
  const isProse = (line: string): boolean => {
    // A line such as ```code``` opens no block.
    if (FENCE.test(line) && !/[^`]```\s*$/.test(line.trim())) isInBlock = !isInBlock;
    return !isInBlock;
  };
  return text.split("\n").filter(isProse).join("\n");
}

/** A name may end in punctuation itself, so the longest reading comes first. */
function readingsOf(word: string): string[] {
  let end = word.length;
  while (end > 0 && CLOSING_PUNCTUATION.includes(word.charAt(end - 1))) end--;
  if (end === 0) return [];
  const bare = word.slice(0, end);
  return [word, word.slice(0, end + 1), bare, bare.replace(SUFFIX, "")];
}

async function firstPresent(root: string, paths: string[]): Promise<IMention | undefined> {
  for (const path of new Set(paths)) {
    const mention = await lookUp(root, path).catch(() => undefined);
    if (mention) return mention;
  }
  return undefined;
}

async function lookUp(root: string, path: string): Promise<IMention | undefined> {
  // Most words name nothing, and this finds that out in one call, however many slashes they hold.
  await lstat(resolve(root, path));
  const real = await resolveInCheckout(root, path);
  const stats = await statIfPresent(real);
  return stats && { path: showPath(root, real), isFolder: stats.isDirectory() };
}
