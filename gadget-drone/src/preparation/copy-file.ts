import { lstat, realpath, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type ICheckoutSpec, messageOf, sourceKindOf } from "@gadget/api";
import { errnoOf, readInside } from "../workspace/disk.ts";
import { ifReachable, withEntry } from "../workspace/held-folder.ts";
import { pathOf } from "../workspace/source.ts";
import { isWorkingPath } from "../workspace/work-tree.ts";
import type { ICheckout } from "../workspace/workspace-api.ts";

const MOST_BYTES = 10 * 2 ** 20;

export interface ICopySource extends Pick<ICheckoutSpec, "gitUrl" | "gitAccess"> {
  isOnThisDrone: boolean;
}

/** Copies an ignored file from a local repository, unless the checkout has it. Resolves to why not, if it could not. */
export async function copyFile(checkout: ICheckout, source: ICopySource, path: string): Promise<string | undefined> {
  const cause = await attempt(checkout, source, path).catch((error: unknown) =>
    errnoOf(error) === "ENOTDIR"
      ? "a folder on its way is a link or a file in the checkout."
      : `${errnoOf(error) ?? messageOf(error)}. Check the file, and the drone's disk.`,
  );
  return cause && `${path} was not copied: ${cause}`;
}

async function attempt(checkout: ICheckout, source: ICopySource, path: string): Promise<string | undefined> {
  if (!isWorkingPath(path)) return "it is not a path among the repository's files.";
  const target = join(checkout.root, path);
  const present = await ifReachable(withEntry(target, (entry) => lstat(entry)));
  if (present) return present.isDirectory() ? "it is a folder. List its files one by one." : undefined;
  if (source.gitAccess.isGuest || sourceKindOf(source.gitUrl) !== "local") {
    return "files are copied only from a local path on a drone of your own. Use the project's variables instead.";
  }
  if (!source.isOnThisDrone)
    return "it is on the disk of another drone. Move the chat session there, or add the file by hand.";

  const origin = join(await realpath(pathOf(source.gitUrl)), path);
  const [stats, bytes] = await Promise.all([ifReachable(lstat(origin)), readInside(origin, MOST_BYTES)]);
  if (!stats) return `${source.gitUrl} has no such file. Add it there, or take it off the project's list.`;
  if (!bytes) return "it must be a readable file of at most 10 MiB, with no link on the way to it.";
  // First, so that no checkpoint finds the file before it is marked.
  await checkout.withhold(path);
  const write = (entry: Buffer): Promise<void> => writeFile(entry, bytes, { flag: "wx", mode: stats.mode & 0o777 });
  await withEntry(target, write, { makesFolders: true });
  return undefined;
}
