// A checkpoint holds the working files' exact bytes. Where .gitattributes has git convert a file as it is checked out,
// those differ from the base commit's though nobody touched the file. So a branch is compared with its base converted.
import { join } from "node:path";
import { inScratchFolder } from "../workspace/disk.ts";
import { git, gitText, unlessRefused } from "../workspace/git.ts";
import { MODES } from "../workspace/tree-diff.ts";
import { joinRaw, type RawPath, splitRaw } from "../workspace/work-tree.ts";
import type { IHistory } from "../workspace/workspace-api.ts";

const REMEMBERED_BASES = 100;
const CONVERTING_ATTRIBUTES = ["eol", "ident", "working-tree-encoding"];

export class BaseTrees {
  readonly #trees = new Map<string, string>();

  async of(history: IHistory, base: string): Promise<string> {
    const known = this.#trees.get(base);
    // Another checkout made it, or this one's git directory has been started afresh.
    if (known && (await unlessRefused(git({ gitDir: history.gitDir }, ["cat-file", "-e", known])))) return known;
    const tree = await inScratchFolder(history.scratch, (folder) => convertedTree(history, base, folder));
    if (this.#trees.size >= REMEMBERED_BASES) this.#trees.clear();
    this.#trees.set(base, tree);
    return tree;
  }
}

async function convertedTree({ gitDir, mirrorDir }: IHistory, base: string, folder: string): Promise<string> {
  // The mirror heeds .gitattributes, which the checkpoints' own git directory overrules.
  const mirror = { gitDir: mirrorDir, workTree: folder };
  const own = { gitDir, workTree: folder };
  const env = { GIT_INDEX_FILE: join(folder, "index") };
  await git(mirror, ["read-tree", base], { env });
  const modes = new Map<RawPath, string>();
  for (const entry of splitRaw(await git(mirror, ["ls-files", "-z", "--stage"], { env }))) {
    const mode = entry.slice(0, entry.indexOf(" "));
    if (mode === MODES.file || mode === MODES.executable) modes.set(entry.slice(entry.indexOf("\t") + 1), mode);
  }

  const check = ["check-attr", "--cached", "--all", "-z", "--stdin"];
  const answers = splitRaw(await git(mirror, check, { env, input: joinRaw([...modes.keys()]) }));
  const converted = new Set<RawPath>();
  for (let at = 0; at < answers.length; at += 3) {
    const [path = "", attribute = "", value] = answers.slice(at, at + 3);
    if (CONVERTING_ATTRIBUTES.includes(attribute) && value !== "lf") converted.add(path);
  }
  if (converted.size === 0) return base;

  const extract = ["checkout-index", "--temp", "-z", "--stdin"];
  const copies = splitRaw(await git(mirror, extract, { env, input: joinRaw([...converted]) }));
  const input = copies.map((copy) => `${copy.slice(0, copy.indexOf("\t"))}\n`).join("");
  const blobs = (await gitText(own, ["hash-object", "-w", "--no-filters", "--stdin-paths"], { input })).split("\n");
  const entries = [...converted].map((path, at) => `${modes.get(path)} ${blobs[at]}\t${path}`);
  await git(own, ["update-index", "-z", "--index-info"], { env, input: joinRaw(entries) });
  return gitText(own, ["write-tree"], { env });
}
