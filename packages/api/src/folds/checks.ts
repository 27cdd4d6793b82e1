import type { ICheckResult } from "../checks.ts";
import type { ITurnEvent } from "../turn-events.ts";
import { checkpointsOfTurn } from "./checkpoints.ts";

export interface ITurnChecks {
  last?: ICheckResult;
  /** The files as that run left them or, before any, as the turn found them. */
  knownTree?: string;
  /** Since then, a call with effects has started, a handover has lost work, or a checkpoint has found other files. */
  isTouched: boolean;
  /** How many runs began and gave no result. */
  interruptions: number;
  /** How many runs passed while files changed. */
  alteringPasses: number;
}

export function checksOfTurn(events: readonly ITurnEvent[]): ITurnChecks {
  const results = events.filter((event) => event.type === "checkEnded").filter(({ result }) => result);
  const newest = results.at(-1);
  const since = newest ? events.slice(events.indexOf(newest)) : events;
  const known = newest
    ? checkpointsOfTurn(events.slice(0, events.length - since.length)).latest
    : checkpointsOfTurn(events).start;
  const hasLostWork = (event: ITurnEvent): boolean =>
    newest !== undefined && event.type === "handover" && event.lostCalls.length > 0;
  const hasOtherFiles = newest !== undefined && checkpointsOfTurn(events).latest?.tree !== known?.tree;
  return {
    last: newest?.result,
    knownTree: known?.tree,
    isTouched: hasOtherFiles || since.some((event) => event.type === "toolStarted" || hasLostWork(event)),
    interruptions: events.filter(({ type }) => type === "checkStarted").length - results.length,
    alteringPasses: results.filter(({ result }) => result?.status === "passed" && result.alteredFiles).length,
  };
}

/** The turn's result. A pass does not count once the files have changed, or may have. */
export function checkOfTurn(events: readonly ITurnEvent[]): ICheckResult | undefined {
  const { last, knownTree, isTouched } = checksOfTurn(events);
  if (last?.status !== "passed" || !isTouched) return last;
  const { latest, isComplete } = checkpointsOfTurn(events);
  return isComplete && latest?.tree === knownTree ? last : undefined;
}
