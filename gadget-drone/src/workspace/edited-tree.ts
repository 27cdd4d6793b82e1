// Works out the next checkpoint's tree from the last one and a few edited files, so its cost is not the checkout's.
// The index is left behind. It is only a cache, and the next scan finds these files changed.
import { isDeepStrictEqual } from "node:util";
import { readInside } from "./disk.ts";
import type { ISessionState } from "./formats.ts";
import type { IGitPlace } from "./git.ts";
import type { NewObjects } from "./loose-objects.ts";
import { MODES } from "./tree-diff.ts";
import { TreeView } from "./tree-view.ts";
import { type RawPath, WorkTree } from "./work-tree.ts";

const MOST_BYTES = 2 ** 20;
/** A change to the first changes what is covered, and git's list of names cannot hold the second. */
const NEEDS_SCAN = /(?:^|\/)\.gitignore$|[\r\n]/i;

export class EditedTree {
  readonly #files: WorkTree;
  readonly #tree: TreeView;
  /** A file is unshipped while it differs from each of these. */
  readonly #shipped: TreeView[];
  #unshippedFiles: number;

  constructor(place: Required<IGitPlace>, { latest, start }: ISessionState) {
    this.#files = new WorkTree(place.workTree);
    this.#tree = new TreeView(place, latest.tree);
    this.#shipped = [start.tree, start.snapshots?.pushed ?? []].flat().map((tree) => new TreeView(place, tree));
    this.#unshippedFiles = latest.unshippedFiles;
  }

  /** Undefined where only a scan can tell, as for a new file. This object is then of no more use. */
  async takeIn(paths: RawPath[], objects: NewObjects): Promise<{ tree: string; unshippedFiles: number } | undefined> {
    if (paths.some((path) => NEEDS_SCAN.test(path))) return undefined;
    await Promise.all([this.#tree, ...this.#shipped].map((tree) => tree.load(paths)));
    for (const path of paths) {
      const mode = this.#tree.entryAt(path)?.mode;
      const content =
        (mode === MODES.file || mode === MODES.executable) && (await readInside(this.#files.locate(path), MOST_BYTES));
      if (!content) return undefined;
      this.#unshippedFiles -= Number(this.#isUnshipped(path));
      this.#tree.replace(path, objects.add("blob", content), objects);
      this.#unshippedFiles += Number(this.#isUnshipped(path));
    }
    return { tree: this.#tree.hash, unshippedFiles: this.#unshippedFiles };
  }

  #isUnshipped(path: RawPath): boolean {
    return this.#shipped.every((tree) => !isDeepStrictEqual(tree.entryAt(path), this.#tree.entryAt(path)));
  }
}
