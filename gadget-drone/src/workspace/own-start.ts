// A checkpoint's note says what its work is measured from, and so what a review shows and where Ship goes. An imported
// note is anyone's work, and at best speaks of another repository.
import { firstBaseOf, type ICheckpoint } from "@gadget/api";
import { snapshotOf } from "../shipping/trees.ts";
import { countUnshipped } from "./base.ts";
import type { ISessionState } from "./formats.ts";
import { gitText } from "./git.ts";
import { isKept } from "./git-dir.ts";
import type { IHistory } from "./workspace-api.ts";

type Start = ISessionState["start"];

/** `noted` stands if it was written since the import. Otherwise the start is found anew, from the repository. */
export async function ownStartOf(
  place: Pick<IHistory, "gitDir" | "mirror" | "scratch">,
  { gitUrl, baseBranch, importId }: Pick<Start, "gitUrl" | "baseBranch" | "importId">,
  checkpoint: ICheckpoint,
  noted: Start,
): Promise<Pick<ISessionState, "start" | "latest">> {
  if (noted.importId === importId) return { start: noted, latest: checkpoint };
  const base = (await isKept(place.mirror.gitDir, checkpoint.base)) ? checkpoint.base : firstBaseOf(checkpoint);
  const snapshot = await snapshotOf({ ...place, start: noted, latest: checkpoint, leftOut: [] }, base, checkpoint);
  const tree = await gitText(place, ["rev-parse", `${snapshot}^{tree}`]);
  const start = { gitUrl, baseBranch, importId, tree, snapshots: { base: snapshot } };
  return {
    start,
    latest: { ...checkpoint, base, unshippedFiles: await countUnshipped(place, start, checkpoint.tree) },
  };
}
