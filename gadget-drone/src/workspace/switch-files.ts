// Turns a checkout into an earlier checkpoint, in place, so that its ignored files and running processes stay.
import { firstBaseOf, GadgetError, type ICheckpoint } from "@gadget/api";
import { applyChange } from "./apply-change.ts";
import { planChange } from "./change-plan.ts";
import type { CheckpointStore } from "./checkpoint-store.ts";
import { inScratchFolder } from "./disk.ts";
import { type ICheckpointNote, parseNote } from "./formats.ts";
import { gitText, type IGitPlace } from "./git.ts";
import { moveAgentHead } from "./move-agent-head.ts";
import { ownStartOf } from "./own-start.ts";
import { crossedBetween, diffTrees } from "./tree-diff.ts";
import { readablePath, WorkTree } from "./work-tree.ts";
import type { IHistory } from "./workspace-api.ts";

const NAMED_OBSTACLES = 10;

async function noteOf(place: IGitPlace, from: ICheckpoint, to: ICheckpoint): Promise<ICheckpointNote> {
  const note = parseNote(await gitText(place, ["log", "-1", "--format=%B", to.commit, "--"]));
  if (note && firstBaseOf(from) === firstBaseOf(to)) return note;
  throw new GadgetError("conflict", "Nothing was changed, because those files are of an earlier checkout.");
}

/** `from` is the checkout as it is, so only what checkpoints do not cover can be in the way. */
export async function checkSwitch(place: Required<IGitPlace>, from: ICheckpoint, to: ICheckpoint): Promise<void> {
  const [differences, crossed] = await Promise.all([
    diffTrees(place, from.tree, to.tree),
    crossedBetween(place, from, to),
    noteOf(place, from, to),
  ]);
  const { conflicts } = await planChange(new WorkTree(place.workTree), differences, crossed);
  if (conflicts.size === 0) return;
  const named = [...conflicts].slice(0, NAMED_OBSTACLES).map(([path, why]) => `${readablePath(path)} (${why})`);
  const more = conflicts.size > named.length ? `, and ${conflicts.size - named.length} more` : "";
  throw new GadgetError(
    "conflict",
    `Nothing was changed, because files that are ignored or not saved would be lost: ${named.join(", ")}${more}. Move or delete them, and try again.`,
  );
}

/** The switch is decided by now, so a file that has got in the way since the check is left as it is. */
export async function switchFiles(
  store: CheckpointStore,
  history: IHistory,
  wanted: ICheckpoint,
  switches: number,
): Promise<void> {
  const { place } = store;
  const { scratch } = history;
  const from = await store.take();
  const noted = await noteOf(place, from, wanted);
  const { start: own, latest: to } = await ownStartOf(history, history.start, wanted, noted.start);
  const note = { ...noted, start: own };
  await inScratchFolder(scratch, (folder) => applyChange(place, folder, from, to, { skipsConflicts: true }));
  await inScratchFolder(scratch, (folder) => moveAgentHead(place, folder, from, to, note));
  // All branches share one git branch, so what the repository has of it is the same for each.
  const pushed = store.state.start.snapshots?.pushed;
  const start = pushed ? { ...note.start, snapshots: { ...note.start.snapshots, pushed } } : note.start;
  await store.noteSwitch({ latest: to, start, isUnborn: note.isUnborn, switches });
  // A new commit, though nothing differs from `to`: it reaches the branch that was left, which then moves with it.
  await store.take({});
}
