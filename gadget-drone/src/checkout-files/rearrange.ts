// Each acts on a link itself, and never on what it leads to.
import type { Stats } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { GadgetError } from "@gadget/api";
import { statIfPresent } from "../tools/files/open-file.ts";
import { isWithin, resolveInCheckout } from "../tools/paths.ts";
import { removeTree } from "../workspace/disk.ts";
import { withEntry } from "../workspace/held-folder.ts";
import { explainingObstacles, nameTaken, refuseGitFolder } from "./obstacles.ts";

export function createFolder(root: string, path: string): Promise<void> {
  return explainingObstacles(`${path} was not created`, async () => {
    const target = await locate(root, path);
    if (await statIfPresent(target)) throw nameTaken(path, "conflict");
    await withEntry(target, (entry) => mkdir(entry), { makesFolders: true });
  });
}

export function moveFile(root: string, from: string, to: string): Promise<void> {
  return explainingObstacles(`${from} was not moved`, async () => {
    const [source, target] = [await locate(root, from), await locate(root, to)];
    const moved = await requirePresent(source, from);
    const other = await statIfPresent(target);
    // Where the file system ignores case, a name that differs only in case is the file's own.
    const isRecased = source !== target && source.toLowerCase() === target.toLowerCase() && other?.ino === moved.ino;
    if (other && !isRecased) throw nameTaken(to, "conflict");
    if (isWithin(source, target)) {
      throw new GadgetError("invalid", `${from} cannot be moved into itself. Choose another path.`);
    }
    await withEntry(source, (old) => withEntry(target, (entry) => rename(old, entry), { makesFolders: true }));
  });
}

export function deleteFile(root: string, path: string): Promise<void> {
  return explainingObstacles(`${path} was not deleted`, async () => {
    const target = await locate(root, path);
    await requirePresent(target, path);
    await withEntry(target, removeTree);
  });
}

/** Follows the links on the way to the last name, but not that one. */
async function locate(root: string, path: string): Promise<string> {
  const name = basename(path);
  if (["", ".", ".."].includes(name) || name.includes("\0")) {
    throw new GadgetError("invalid", `${path} does not end in a name. Name a file or folder in the checkout.`);
  }
  const target = join(await resolveInCheckout(root, `${dirname(path)}/`), name);
  refuseGitFolder(root, path, target);
  return target;
}

async function requirePresent(target: string, path: string): Promise<Stats> {
  const stats = await statIfPresent(target);
  if (!stats) throw new GadgetError("not_found", `The checkout has no file or folder ${path}.`);
  return stats;
}
