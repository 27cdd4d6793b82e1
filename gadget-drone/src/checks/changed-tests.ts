import { posix } from "node:path";
import { CHECK_LIMITS } from "@gadget/api";
import { git, gitText } from "../workspace/git.ts";
import { diffTrees, type IDifference } from "../workspace/tree-diff.ts";
import { readWithheld } from "../workspace/withheld.ts";
import { type RawPath, readablePath } from "../workspace/work-tree.ts";
import type { IHistory } from "../workspace/workspace-api.ts";
import { checkPartOfPackage, findCheckFiles } from "./check-files.ts";
import { isLoadedUnasked, isTestPath, isTestSettings } from "./test-paths.ts";

const MOST_SCRIPT_BYTES = 256 * 1024;
/** Beyond this many changed package.json files, each counts unread. */
const MOST_COMPARED_PACKAGES = 50;

/**
 * Counted from the chat session's base, so that a test which one turn weakens is still named when a later one passes.
 * New files come last, since they are the least likely to hide a failure.
 */
export async function findChangedTests(history: IHistory, tree: string, command: string): Promise<string[]> {
  const [differences, isCheckFile] = await Promise.all([
    diffTrees(history, history.start.tree, tree),
    findCheckFiles(command, async (path) =>
      // Git dies on a path that leaves the tree.
      /^\.\.?(\/|$)/.test(path) ? undefined : readScript(history, `${tree}:${path}`),
    ),
  ]);
  const found: IDifference[] = [];
  let packages = 0;
  for (const difference of differences) {
    const path = readablePath(difference.path);
    const isPackage = posix.basename(path) === "package.json";
    if (
      isTestPath(path) ||
      isTestSettings(path) ||
      isCheckFile(path) ||
      (isPackage && (++packages > MOST_COMPARED_PACKAGES || (await changesScripts(history, difference))))
    ) {
      found.push(difference);
    }
  }
  const paths = [
    ...(await findIgnoredSettings(history)),
    ...[...found.filter(({ from }) => from), ...found.filter(({ from }) => !from)].map(({ path }) => path),
  ];
  return firstPathsOf([...new Set(paths)]);
}

/** These steer the check, and show in no diff. Those that the project has copied in are the person's own. */
async function findIgnoredSettings({ gitDir, leftOut }: IHistory): Promise<RawPath[]> {
  const copied = await readWithheld(gitDir);
  return leftOut.filter((path) => isLoadedUnasked(path) && !copied.includes(path));
}

export function firstPathsOf(paths: RawPath[]): string[] {
  return paths
    .slice(0, CHECK_LIMITS.listedFiles)
    .map((path) => readablePath(path).slice(0, CHECK_LIMITS.pathCharacters).toWellFormed());
}

async function changesScripts(history: IHistory, { from, to }: IDifference): Promise<boolean> {
  const [before, after] = await Promise.all([from, to].map((version) => version && readScript(history, version.blob)));
  const isUnread = (from && before === undefined) || (to && after === undefined);
  return isUnread || checkPartOfPackage(before) !== checkPartOfPackage(after);
}

/** Undefined for anything but a small file. */
async function readScript(history: IHistory, object: string): Promise<string | undefined> {
  const found = await gitText(history, ["cat-file", "--batch-check"], { input: `${object}\n` });
  const [, blob, size] = /^([0-9a-f]+) blob (\d+)$/.exec(found) ?? [];
  if (!blob || Number(size) > MOST_SCRIPT_BYTES) return undefined;
  return String(await git(history, ["cat-file", "blob", blob]));
}
