import { createReadStream } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { GadgetError } from "@gadget/api";
import { inScratchFolder, withFile } from "../workspace/disk.ts";
import { git } from "../workspace/git.ts";
import type { ICheckout, IHistory } from "../workspace/workspace-api.ts";
import { pendingOf } from "./pending.ts";

/** Small enough for a small model's context. */
const EXCERPT_BYTES = 6000;

/** Lends the output as a file, since it may be of any size. */
function withDiff<Result>(history: IHistory, args: string[], use: (file: string) => Promise<Result>): Promise<Result> {
  return inScratchFolder(history.scratch, async (folder) => {
    const file = join(folder, "diff");
    const command = ["diff-tree", "-r", "--patch", "--find-renames", ...args];
    await withFile(file, "w", ({ fd }) => git(history, command, { output: fd, isTimed: true }));
    return use(file);
  });
}

/** All of the branch's changes from its base, committed or not. */
export async function openPatch(checkout: ICheckout): Promise<Readable> {
  const now = await checkout.checkpoint();
  const { history } = checkout;
  if (now.mergeHead) throw new GadgetError("conflict", "A merge is under way. Commit it or cancel it first.");
  const { tree } = await pendingOf(history, now);
  return withDiff(history, ["--binary", now.base, tree], async (path) => {
    // An open file outlives its folder.
    const file = await open(path);
    if ((await file.stat()).size > 0) return file.createReadStream();
    await file.close();
    throw new GadgetError("conflict", `No file differs from ${history.start.baseBranch}, so there is no patch.`);
  });
}

export async function readUncommitted(checkout: ICheckout): Promise<string> {
  const now = await checkout.checkpoint();
  const { tree } = await pendingOf(checkout.history, now);
  return withDiff(checkout.history, ["--stat", "--stat-count=30", "--unified=1", now.head, tree], (file) =>
    text(createReadStream(file, { end: EXCERPT_BYTES })),
  );
}
