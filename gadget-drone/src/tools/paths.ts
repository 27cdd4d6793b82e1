// Paths are resolved synchronously: on a local disk each call takes microseconds, and a trip to the thread pool far longer.
import { readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { GadgetError } from "@gadget/api";
import { ifReachableSync } from "../workspace/held-folder.ts";
import type { IToolContext } from "./tool.ts";

const MAX_LINKS = 40;

/** The real path of a file in the checkout, which need not exist. Use the result, never `path`, to open it. */
export async function resolveInCheckout(root: string, path: string): Promise<string> {
  return resolveWithin([realpathSync.native(root)], path);
}

/** The checkout, and the saved output of commands. */
export async function resolveReadable({ root, outputDir }: IToolContext, path: string): Promise<string> {
  return resolveWithin([root, followLinks(outputDir)], path);
}

export async function resolveWritable({ root }: IToolContext, path: string): Promise<string> {
  const real = resolveWithin([root], path);
  if (isInGitFolder(root, path, real)) {
    throw new GadgetError("forbidden", "Files in .git cannot be written or edited. Run a git command with shell.");
  }
  return real;
}

/** How a real path is shown: relative to the checkout where it is in it. */
export function showPath(root: string, real: string): string {
  return isWithin(root, real) ? relative(root, real) || "." : real;
}

export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder + sep);
}

/** Whether any of the paths is. In any letter case, since macOS's file system ignores it. */
export function isInGitFolder(root: string, ...paths: string[]): boolean {
  return paths.some((path) => relative(root, resolve(root, path)).toLowerCase().split(sep).includes(".git"));
}

function resolveWithin(folders: [string, ...string[]], path: string): string {
  if (path.includes("\0")) throw new GadgetError("invalid", "A path cannot hold a NUL character. Remove it.");
  // Whoever writes ~/ means the home folder, and not a new folder named "~".
  if (!path.startsWith("~/")) {
    const real = followLinks(resolve(folders[0], path));
    if (folders.some((folder) => isWithin(folder, real))) return real;
  }
  throw new GadgetError("forbidden", `${path} leads outside the checkout. Use a path inside it, relative to its root.`);
}

/** Like realpath, but goes on through what does not exist, dangling links included. */
function followLinks(path: string, links = { followed: 0 }): string {
  const real = ifReachableSync(() => realpathSync.native(path));
  if (real) return real;
  const parent = followLinks(dirname(path), links);
  const entry = join(parent, basename(path));
  const target = ifReachableSync(() => readlinkSync(entry));
  if (target === undefined) return entry;
  if (++links.followed > MAX_LINKS) {
    throw new GadgetError("invalid", "That path leads into a loop of symbolic links. Remove or repair the link.");
  }
  return followLinks(resolve(parent, target), links);
}
