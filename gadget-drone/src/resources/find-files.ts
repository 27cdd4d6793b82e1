import { dirname, resolve } from "node:path";
import { statIfPresent } from "../tools/files/open-file.ts";
import { runRipgrep } from "../tools/finding/ripgrep.ts";
import { ifReachable } from "../workspace/held-folder.ts";

const MATCHES = 50;
const RANKED = 2000;
const INDEXED_PATHS = 500_000;
/** An index is kept for this many times as long as it took: a small tree is always current, and a huge one quick. */
const KEPT_FOR = 20;
const LONGEST_KEPT_MS = 30_000;

type Index = (query: string) => string[];

/** Completes a path from a few of its letters. Folders end in a slash. */
export class FileFinder {
  readonly #indexes = new Map<string, Promise<Index>>();

  async find(root: string, query: string): Promise<string[]> {
    const index = await (this.#indexes.get(root) ?? this.#startIndex(root));
    const matches = index(query.trim().replaceAll("\\", "/").replace(/^\.\//, ""));
    // A file may have gone since, and ripgrep can be led out of the checkout by a folder that is swapped for a link.
    const present = await Promise.all(matches.map((path) => ifReachable(statIfPresent(resolve(root, path)))));
    return matches.filter((_, rank) => present[rank]);
  }

  #startIndex(root: string): Promise<Index> {
    const startedAt = performance.now();
    const index = buildIndex(root);
    const forget = (): boolean => this.#indexes.delete(root);
    this.#indexes.set(root, index);
    index.then(
      () => setTimeout(forget, Math.min(LONGEST_KEPT_MS, (performance.now() - startedAt) * KEPT_FOR)).unref(),
      forget,
    );
    return index;
  }
}

async function buildIndex(root: string): Promise<Index> {
  const [{ default: fuzzysort }, paths] = await Promise.all([import("fuzzysort"), listPaths(root)]);
  const topLevel = paths.filter((path) => dirname(path) === ".").slice(0, MATCHES);
  paths.sort((a, b) => a.length - b.length);
  return (query) => {
    if (!query) return topLevel;
    const matches = fuzzysort.go(query, shortlist(paths, query), { limit: MATCHES, threshold: 0 });
    fuzzysort.cleanup();
    return matches.map(({ target }) => target);
  };
}

/** Ranking 100,000 paths would hold the drone up for a second, and take 100 MB. So only the likeliest are ranked. */
function shortlist(shortestFirst: string[], query: string): string[] {
  if (shortestFirst.length <= RANKED) return shortestFirst;
  const words = [...new Set(query.toLowerCase().split(/\s+/))];
  const literal: string[] = [];
  const scattered: string[] = [];
  for (const path of shortestFirst) {
    const text = path.toLowerCase();
    if (words.every((word) => text.includes(word))) literal.push(path);
    else if (scattered.length < RANKED && words.every((word) => holdsInOrder(text, word))) scattered.push(path);
    if (literal.length === RANKED) break;
  }
  return [...literal, ...scattered].slice(0, RANKED);
}

function holdsInOrder(text: string, letters: string): boolean {
  let next = 0;
  for (const letter of letters) {
    next = text.indexOf(letter, next) + 1;
    if (next === 0) return false;
  }
  return true;
}

async function listPaths(root: string): Promise<string[]> {
  const folders = new Set<string>();
  const paths: string[] = [];
  await runRipgrep(
    { root, signal: new AbortController().signal },
    {
      options: ["--files"],
      target: root,
      separator: "\0",
      onRecord(file) {
        for (let folder = dirname(file); folder !== "." && !folders.has(folder); folder = dirname(folder)) {
          folders.add(folder);
          paths.push(`${folder}/`);
        }
        return paths.push(file) < INDEXED_PATHS;
      },
    },
  );
  return paths;
}
