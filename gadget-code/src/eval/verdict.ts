import { checkpointsOfTurn, type IChatTurn, type ITurnEvent } from "@gadget/api";
import type { IResult } from "./results-file.ts";

export type IVerdict = Pick<IResult, "outcome" | "reason">;

const EVIDENCE = new Set(["checkpoint", "setupEnded", "checkEnded", "notice", "workOrderComplete"]);

/** The few events that `judge` reads. What the model said is not among them. */
export function isEvidence({ type }: ITurnEvent): boolean {
  return EVIDENCE.has(type);
}

/** One that a drone's restart interrupted is run again. */
export function isFailedSetup(event: ITurnEvent): boolean {
  return event.type === "setupEnded" && !event.ok && !event.outcome.startsWith("interrupted");
}

/** An error is what the model cannot be blamed for, so it counts neither for it nor against it. */
export function judge(turn: IChatTurn, evidence: ITurnEvent[], hasCheck: boolean): IVerdict {
  const setup = evidence.findLast((event) => event.type === "setupEnded");
  const end = evidence.findLast((event) => event.type === "workOrderComplete");
  if (setup && isFailedSetup(setup)) return { outcome: "error", reason: `Setup ${setup.outcome}.` };
  if (turn.status === "stopped") return { outcome: "error", reason: "The turn was stopped." };
  if (turn.status === "error" && !end?.isAgentStuck) return { outcome: "error", reason: turn.error };
  if (!hasCheck) return { outcome: "unchecked", reason: turn.error };
  if (turn.status === "error") return { outcome: "failed", reason: turn.error };

  // The check may itself write files, so the tree that it first ran on tells whether the agent did.
  const { start, latest } = checkpointsOfTurn(evidence);
  const [firstCheck] = evidence.flatMap((event) => (event.type === "checkEnded" && event.result) || []);
  if ((firstCheck ?? latest)?.tree === start?.tree) return { outcome: "failed", reason: "No file was changed." };
  if (turn.check?.status === "passed") return { outcome: "passed" };
  if (turn.check) return { outcome: "failed", reason: "The check fails." };
  const why = evidence.findLast((event) => event.type === "notice")?.text;
  return { outcome: "error", reason: why ?? "The check did not run." };
}
