// One work order from start to end: open the log, open the checkout, run the agent, and save what it did.
import { checkpointsOfTurn, GadgetError, type IWorkOrder, messageOf } from "@gadget/api";
import { AgentStuckError } from "../agent/limits.ts";
import { answerOpenCalls } from "../agent/open-calls.ts";
import type { Reporter } from "../reporter.ts";
import { type ILiveTurn, type ILiveTurnParts, openLiveTurn } from "./live-turn.ts";
import type { OpenCheckouts } from "./open-checkouts.ts";
import type { TurnControls } from "./turn-controls.ts";
import type { IWorkParts } from "./work.ts";
import { workInCheckout } from "./work-in-checkout.ts";

export interface ITurnParts extends ILiveTurnParts, IWorkParts {
  checkouts: OpenCheckouts;
  reporter: Reporter;
}

/** Resolves when the service holds all that this drone has to say of the turn, or when the turn is abandoned. */
export async function runTurn(order: IWorkOrder, controls: TurnControls, parts: ITurnParts): Promise<void> {
  const turn = await openLiveTurn(order, controls, parts);
  const { recorder, delivery } = turn;
  try {
    if (!recorder.hasEnded) await carryOut(order, turn, controls, parts);
    recorder.flush();
    recorder.close();
    await delivery.whenStored(controls.abandoned);
  } finally {
    recorder.close();
    await delivery.close();
  }
  await parts.journals.remove(order.turnId);
}

async function carryOut(order: IWorkOrder, turn: ILiveTurn, controls: TurnControls, parts: ITurnParts): Promise<void> {
  const { recorder, state, events } = turn;
  introduce(order, turn);
  const spec = { ...order.checkout, checkpoint: checkpointsOfTurn(events).uploaded ?? order.checkout.checkpoint };
  const options = {
    onActivity: (text: string) => recorder.record({ type: "activity", text }),
    signal: controls.paused,
  };
  try {
    await parts.checkouts.useForTurn(spec, options, (open) =>
      workInCheckout({ order, turn, controls, open, ...parts }),
    );
  } catch (error) {
    if (!controls.paused.aborted) controls.fail(explain(error, parts.reporter), error instanceof AgentStuckError);
  }

  const ending = controls.ending ?? (controls.paused.aborted ? undefined : { status: "finished" as const });
  if (!ending) return;
  recorder.flush();
  for (const { progress } of state.agents) answerOpenCalls({ progress, log: recorder });
  recorder.record({ type: "workOrderComplete", ...ending });
}

function introduce({ drone }: IWorkOrder, { recorder, events, history, journalDamage }: ILiveTurn): void {
  if (!events.some((event) => event.type === "turnStarted")) {
    recorder.record({ type: "turnStarted", drone, notes: history.notes });
  } else if (events.at(-1)?.type !== "handover") {
    recorder.record({
      type: "notice",
      level: "info",
      text: `The drone “${drone.name}” restarted, and the turn goes on.`,
    });
  }
  if (journalDamage) recorder.record({ type: "notice", level: "warning", text: journalDamage });
}

function explain(error: unknown, reporter: Reporter): string {
  if (error instanceof GadgetError) return error.message;
  reporter.line(`A turn failed unexpectedly: ${error instanceof Error ? error.stack : error}`);
  return `The drone failed: ${messageOf(error).slice(0, 2000)}. Its log has the details. Send a prompt to try again.`;
}
