import { dirname } from "node:path";
import { createPresenceCheck } from "../tools/finding/confirm.ts";
import { runRipgrep } from "../tools/finding/ripgrep.ts";

const MATCHES = 50;
const INDEXED_PATHS = 500_000;
/** An index is kept for this many times as long as it took: a small tree is always current, and a huge one quick. */
const KEPT_FOR = 20;

type Index = (query: string) => string[];

/** Completes a path from a few of its letters. Folders end in a slash. */
export class FileFinder {
  readonly #indexes = new Map<string, Promise<Index>>();

  async find(root: string, query: string): Promise<string[]> {
    const index = await (this.#indexes.get(root) ?? this.#startIndex(root));
    return index(query.trim().replaceAll("\\", "/").replace(/^\.\//, ""));
  }

  #startIndex(root: string): Promise<Index> {
    const startedAt = performance.now();
    const index = buildIndex(root);
    const forget = (): boolean => this.#indexes.delete(root);
    this.#indexes.set(root, index);
    index.then(() => setTimeout(forget, (performance.now() - startedAt) * KEPT_FOR).unref(), forget);
    return index;
  }
}

async function buildIndex(root: string): Promise<Index> {
  const [{ default: fuzzysort }, paths] = await Promise.all([import("fuzzysort"), listPaths(root)]);
  const targets = fuzzysort.snapshot(paths);
  const topLevel = paths.filter((path) => dirname(path) === ".").slice(0, MATCHES);
  return (query) =>
    query ? fuzzysort.go(query, targets, { limit: MATCHES, threshold: 0 }).map(({ target }) => target) : topLevel;
}

async function listPaths(root: string): Promise<string[]> {
  const isPresent = createPresenceCheck(root);
  const paths = new Set<string>();
  await runRipgrep(
    { root, signal: new AbortController().signal },
    {
      options: ["--files"],
      target: root,
      separator: "\0",
      onRecord(file) {
        if (!isPresent(file)) return true;
        for (let slash = file.indexOf("/"); slash > 0; slash = file.indexOf("/", slash + 1)) {
          paths.add(file.slice(0, slash + 1));
        }
        return paths.add(file).size < INDEXED_PATHS;
      },
    },
  );
  return [...paths];
}
