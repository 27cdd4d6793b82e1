import { type IChangedFile, type IChangesPage, REVIEW_LIMITS } from "@gadget/api";
import { pageFrom } from "../link/answer-size.ts";
import { git } from "../workspace/git.ts";
import { type IDifference, versionOf } from "../workspace/tree-diff.ts";
import { type RawPath, readablePath, splitRaw } from "../workspace/work-tree.ts";

export interface IChange extends IDifference {
  /** The same as `path`, unless the file was renamed. */
  oldPath: RawPath;
  file: IChangedFile;
}

/** With more files than this added and deleted, only those that kept their content count as renamed. */
const RENAME_CANDIDATES = 300;
const DIFF = ["diff-tree", "-r", "-z", "--raw", "--numstat", "--ignore-submodules", "-M", `-l${RENAME_CANDIDATES}`];

/** In the order of their paths. */
export async function changesBetween(gitDir: string, fromTree: string, toTree: string): Promise<IChange[]> {
  const settings = [`core.bigFileThreshold=${REVIEW_LIMITS.fileBytes}`];
  const records = splitRaw(await git({ gitDir }, [...DIFF, fromTree, toTree], { settings, isTimed: true }));
  let at = 0;
  const take = (): string => records[at++] ?? "";
  const differences: Omit<IChange, "file">[] = [];
  while (records[at]?.startsWith(":")) {
    const [fromMode, toMode, fromBlob, toBlob, status] = take().slice(1).split(" ");
    const oldPath = take();
    const path = status?.startsWith("R") ? take() : oldPath;
    differences.push({ path, oldPath, from: versionOf(fromMode, fromBlob), to: versionOf(toMode, toBlob) });
  }
  // The counts follow in the same order. A rename's two paths are records of their own.
  const changes = differences.map((difference): IChange => {
    const { path, oldPath, from, to } = difference;
    const [added, removed] = take().split("\t");
    if (path !== oldPath) at += 2;
    const file: IChangedFile = {
      path: readablePath(path),
      ...(path !== oldPath && { oldPath: readablePath(oldPath) }),
      status: !from ? "added" : to ? "modified" : "deleted",
      added: Number(added) || 0,
      removed: Number(removed) || 0,
      isBinary: added === "-",
      before: from ?? null,
      after: to ?? null,
    };
    return { ...difference, file };
  });
  return changes.filter(({ from, to }) => from || to).sort((a, b) => (a.file.path < b.file.path ? -1 : 1));
}

/** Pages always begin at the same files, so a path is all that an address needs to name one. */
export function pageAround(files: IChangedFile[], path: string): IChangesPage {
  const wanted = files.find((file) => file.oldPath === path)?.path ?? path;
  let previous: string | null = null;
  for (let offset = 0; ; ) {
    const end = Math.min(offset + REVIEW_LIMITS.pageFiles, files.length);
    const page = pageFrom(offset, end, (index) => files[index] as IChangedFile);
    const next = files[offset + page.length]?.path ?? null;
    if (next === null || wanted < next) {
      const sum = (name: "added" | "removed"): number => files.reduce((lines, file) => lines + file[name], 0);
      return { files: page, offset, total: files.length, added: sum("added"), removed: sum("removed"), previous, next };
    }
    previous = page[0]?.path ?? null;
    offset += page.length;
  }
}
