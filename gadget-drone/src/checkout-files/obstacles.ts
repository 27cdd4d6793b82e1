import { GadgetError } from "@gadget/api";
import { isInGitFolder } from "../tools/paths.ts";
import { errnoOf, reportingFullDisk } from "../workspace/disk.ts";

const NO_PERMISSION = "it, or its folder, is read-only. Change its mode first";
const OBSTACLES: Record<string, string> = {
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  ENOTDIR: "a part of that path is a file, not a folder. Choose another path",
  ENAMETOOLONG: "the path is too long for the drone's file system. Choose a shorter one",
};

/** Puts the file system's refusals in words. `outcome` is, for example, "a.txt was not saved". */
export async function explainingObstacles(outcome: string, change: () => Promise<unknown>): Promise<void> {
  try {
    await reportingFullDisk(change);
  } catch (error) {
    const obstacle = OBSTACLES[errnoOf(error) ?? ""];
    throw obstacle ? new GadgetError("invalid", `${outcome}: ${obstacle}.`, { cause: error }) : error;
  }
}

export function refuseGitFolder(root: string, path: string, real: string): void {
  if (!isInGitFolder(root, path, real)) return;
  throw new GadgetError("forbidden", `${path} is in a .git folder, which only git may change. Choose another path.`);
}

export function nameTaken(path: string, code: "stale" | "conflict"): GadgetError {
  return new GadgetError(code, `${path} already exists. Choose another name.`);
}
