import { git, type IGitPlace } from "./git.ts";
import type { NewObjects } from "./loose-objects.ts";
import { parentOf, type RawPath } from "./work-tree.ts";

const HASH_BYTES = 20;

export interface ITreeEntry {
  mode: string;
  hash: string;
}

/** A git tree, of which only the folders that were asked about are read. */
export class TreeView {
  /** Tree objects, by the path of their folder. One that the tree lacks is empty. */
  readonly #folders = new Map<RawPath, Buffer>();

  constructor(
    private readonly place: IGitPlace,
    private root: string,
  ) {}

  get hash(): string {
    return this.root;
  }

  /** Reads the folders above these files. No path may hold a line break. */
  async load(paths: RawPath[]): Promise<void> {
    const wanted = [...new Set(paths.flatMap(foldersAbove))].filter((folder) => !this.#folders.has(folder));
    if (wanted.length === 0) return;
    const input = Buffer.from(wanted.map((folder) => `${this.root}:${folder}\n`).join(""), "latin1");
    let output = await git(this.place, ["cat-file", "--batch"], { input });
    for (const folder of wanted) {
      const start = output.indexOf("\n") + 1;
      const [, type, size] = /^[0-9a-f]{40} (\w+) (\d+)\n$/.exec(output.toString("latin1", 0, start)) ?? [];
      const end = start + Number(size ?? 0);
      this.#folders.set(folder, Buffer.from(output.subarray(start, type === "tree" ? end : start)));
      output = output.subarray(type ? end + 1 : end);
    }
  }

  entryAt(path: RawPath): ITreeEntry | undefined {
    const found = this.#find(path);
    return found && { mode: found.mode, hash: found.hashBytes.toString("hex") };
  }

  /** Gives other content to a file that the tree has. */
  replace(path: RawPath, hash: string, objects: NewObjects): void {
    if (path === "") {
      this.root = hash;
      return;
    }
    this.#find(path)?.hashBytes.write(hash, "hex");
    const folder = parentOf(path);
    this.replace(folder, objects.add("tree", this.#folders.get(folder) as Buffer), objects);
  }

  /** Each entry of a tree is its mode, a space, its name, a zero and its hash. */
  #find(path: RawPath): { mode: string; hashBytes: Buffer } | undefined {
    const tree = this.#folders.get(parentOf(path)) ?? Buffer.alloc(0);
    const name = path.slice(path.lastIndexOf("/") + 1);
    for (let at = 0; at < tree.length; ) {
      const space = tree.indexOf(" ", at);
      const end = tree.indexOf(0, space);
      if (space < 0 || end < 0) break;
      if (end - space - 1 === name.length && tree.toString("latin1", space + 1, end) === name) {
        return { mode: tree.toString("latin1", at, space), hashBytes: tree.subarray(end + 1, end + 1 + HASH_BYTES) };
      }
      at = end + 1 + HASH_BYTES;
    }
    return undefined;
  }
}

function foldersAbove(path: RawPath): RawPath[] {
  return path === "" ? [] : [parentOf(path), ...foldersAbove(parentOf(path))];
}
