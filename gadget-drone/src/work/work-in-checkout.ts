import { setTimeout as sleep } from "node:timers/promises";
import { checkpointsOfTurn, sourceKindOf } from "@gadget/api";
import type { IAgentParts } from "../agent/loop.ts";
import { prepareForTurn } from "../preparation/prepare-for-turn.ts";
import { whenAborted } from "../when-aborted.ts";
import { nameBranch } from "../workspace/name-branch.ts";
import { runAgents } from "./run-agents.ts";
import { TurnCheckpoints } from "./turn-checkpoints.ts";
import type { IWork } from "./work.ts";

/** How long an upload may hold up a stop, or a new chat session's first change. */
const UPLOAD_PATIENCE_MS = 2000;

/** Runs the agent between the turn's first checkpoint and its last. However the agent ends, its files are saved. */
export async function workInCheckout(work: IWork): Promise<void> {
  const { order, turn, controls, open } = work;
  const isUntouched = turn.history.earlierMessages.length === 0 && !checkpointsOfTurn(turn.events).start;
  const { needsSetup, settings } = open.preparation;
  const isAsMade = open.checkout.isAsMade && !needsSetup && settings.copiedFiles.length === 0;
  if (isUntouched && !open.checkout.isAsMade) await nameBranch(open.checkout.root, order.checkout.branch);
  const checkpoints = new TurnCheckpoints(open, turn.events, turn.recorder, controls.abandoned);
  try {
    await prepareForTurn(work).finally(() => checkpoints.takeFirst(isAsMade));
    await runAgents(work, patientCheckpoints(work, checkpoints), () => checkpoints.takeWhole());
  } finally {
    if (controls.interrupted.aborted) await open.commands.endAgentProcesses();
    await save(work, checkpoints);
  }
}

async function save({ turn, controls }: IWork, checkpoints: TurnCheckpoints): Promise<void> {
  if (controls.abandoned.aborted) return checkpoints.whenTaken();
  await checkpoints.takeLast();
  await checkpoints.recordChanges();
  const slow = setTimeout(
    () => turn.recorder.record({ type: "activity", text: "Saving the files to the service" }),
    1000,
  );
  await Promise.race([
    checkpoints.whenUploaded(),
    whenAborted(controls.interrupted).then(() => sleep(UPLOAD_PATIENCE_MS)),
  ]);
  clearTimeout(slow);
}

/** Until a local path's first upload, no other drone could take the turn over at all. That is worth a short wait. */
function patientCheckpoints({ order }: IWork, checkpoints: TurnCheckpoints): IAgentParts["checkpoints"] {
  const isOnlyCopy = !order.checkout.checkpoint && sourceKindOf(order.checkout.gitUrl) === "local";
  const firstUpload =
    isOnlyCopy && Promise.race([checkpoints.whenUploaded().catch(() => undefined), sleep(UPLOAD_PATIENCE_MS)]);
  return {
    take: () => checkpoints.take(),
    async whenTaken() {
      await checkpoints.whenTaken();
      await firstUpload;
    },
  };
}
