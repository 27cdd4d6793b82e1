import type { Dirent } from "node:fs";
import { readdir } from "node:fs/promises";
import { join, relative } from "node:path";
import { GadgetError, type IFolder, type IFolderEntry } from "@gadget/api";
import { createSizeCheck } from "../link/answer-size.ts";
import { statIfPresent } from "../tools/files/open-file.ts";
import { resolveInCheckout } from "../tools/paths.ts";
import { ifReachable, withFolder } from "../workspace/held-folder.ts";
import type { ICheckout } from "../workspace/workspace-api.ts";

const LISTED_ENTRIES = 5000;

export async function listFolder(checkout: ICheckout, path: string): Promise<IFolder> {
  const { root } = checkout;
  const real = await resolveInCheckout(root, path);
  const [found, statusOf] = await Promise.all([
    ifReachable(withFolder(real, (folder) => readdir(folder.path.toString(), { withFileTypes: true }))),
    checkout.status(),
  ]);
  if (!found) throw new GadgetError("not_found", `The checkout has no folder ${path} that the drone can read.`);

  const shown = found.filter(({ name }) => name.toLowerCase() !== ".git");
  const folder = relative(root, real);
  const fits = createSizeCheck();
  const entries: IFolderEntry[] = [];
  for (const dirent of inOrder(shown).slice(0, LISTED_ENTRIES)) {
    const { name } = dirent;
    const isLink = dirent.isSymbolicLink();
    const isFolder = isLink ? await leadsToFolder(root, join(folder, name)) : dirent.isDirectory();
    const entry = { name, isFolder, isLink, status: statusOf(join(folder, name)) };
    if (!fits(entry)) break;
    entries.push(entry);
  }
  return { entries: entries.sort((a, b) => Number(b.isFolder) - Number(a.isFolder)), total: shown.length };
}

/** Folders first, without regard to case, and 2 before 10. Keys are made once: a collator is slow on 100,000 names. */
function inOrder(dirents: Dirent[]): Dirent[] {
  const keyOf = (name: string): string => name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, "0"));
  return dirents
    .map((dirent) => ({ dirent, key: `${dirent.isDirectory() ? 0 : 1}${keyOf(dirent.name)}` }))
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)))
    .map(({ dirent }) => dirent);
}

/** Nothing is told of where a link leads outside the checkout. */
function leadsToFolder(root: string, link: string): Promise<boolean> {
  return resolveInCheckout(root, `./${link}`)
    .then(statIfPresent)
    .then(
      (stats) => stats?.isDirectory() ?? false,
      () => false,
    );
}
