import { type IHeartbeat, type IHeartbeatReply, LIMITS } from "@gadget/api";
import type { IChatSessionRecord } from "../chat-sessions/chat-session-model.ts";
import type { ITurnRecord } from "../turns/turn-model.ts";

export const PLANNED_FIELDS = [
  "_id",
  "session",
  "user",
  "position",
  "provider",
  "fallback",
  "status",
  "isOpen",
  "isStopRequested",
  "isSteering",
  "isWaitingForApproval",
  "answers",
] as const;
type IPlannedTurn = Pick<ITurnRecord, (typeof PLANNED_FIELDS)[number]>;

export interface IAssignment {
  turn: IPlannedTurn;
  session: IChatSessionRecord;
}

export interface IWorkPlan extends Omit<IHeartbeatReply, "steering"> {
  /** The waiting turns, `id`, that a running one is to be offered. */
  unheard: { turnId: string; id: string }[];
  held: IAssignment[];
  /** Held by the drone, but not running on it: its order was lost, or it has restarted. */
  resend: IAssignment[];
  /** What it could take, in order, unless another drone's lease is in the way. */
  waiting: IAssignment[];
  /** The turns whose `isWaitingForApproval` is now the opposite. */
  flipped: IPlannedTurn[];
}

/** Compares what one drone runs with the open turns that it might, which come oldest first. */
export function planWork(
  droneId: string,
  running: IHeartbeat["running"],
  turns: IPlannedTurn[],
  sessions: IChatSessionRecord[],
): IWorkPlan {
  const next = nextTurnOfEach(turns, sessions);
  const isHeld = ({ turn, session }: IAssignment): boolean => turn.status === "processing" && session.drone === droneId;
  const held = next.filter(isHeld);
  const heldEpochs = new Map(held.map(({ turn, session }) => [turn._id, session.epoch]));
  const runs = new Map(running.map((run) => [run.turnId, run]));
  const questions = held.flatMap(({ turn }) => {
    const asked = runs.get(turn._id)?.asking;
    return asked ? { turn, asked, answers: turn.answers.filter(({ requestSeq }) => asked.includes(requestSeq)) } : [];
  });
  const steering = steeringBySession(turns);
  const steered = held.flatMap(({ turn, session }) => {
    const run = runs.get(turn._id);
    const waiting = without(steering.get(turn.session) ?? [], [turn._id]).slice(0, LIMITS.steeringAtOnce);
    return run?.epoch === session.epoch ? { ...run, waiting } : [];
  });
  return {
    unheard: steered.flatMap(({ turnId, heard, waiting }) => without(waiting, heard).map((id) => ({ turnId, id }))),
    withdrawn: steered.flatMap(({ turnId, heard, waiting }) => without(heard, waiting).map((id) => ({ turnId, id }))),
    answers: questions.flatMap(({ turn, answers }) => answers.map((answer) => ({ ...answer, turnId: turn._id }))),
    flipped: questions
      .filter(({ turn, asked, answers }) => asked.length > answers.length !== turn.isWaitingForApproval)
      .map(({ turn }) => turn),
    revoked: running.filter(({ turnId, epoch }) => heldEpochs.get(turnId) !== epoch),
    stop: held.filter(({ turn }) => turn.isStopRequested).map(({ turn }) => turn._id),
    held,
    resend: held.filter(({ turn, session }) => runs.get(turn._id)?.epoch !== session.epoch),
    waiting: next.filter((assignment) => !isHeld(assignment) && !assignment.turn.isStopRequested),
  };
}

function steeringBySession(turns: IPlannedTurn[]): Map<string, string[]> {
  const ids = new Map<string, string[]>();
  for (const { _id, session } of turns.filter((turn) => turn.isSteering && !turn.isStopRequested)) {
    if (!ids.has(session)) ids.set(session, []);
    ids.get(session)?.push(_id);
  }
  return ids;
}

function without(ids: string[], others: string[]): string[] {
  return ids.filter((id) => !others.includes(id));
}

/** A chat session runs one turn at a time. */
function nextTurnOfEach(turns: IPlannedTurn[], sessions: IChatSessionRecord[]): IAssignment[] {
  const sessionsById = new Map(sessions.map((session) => [session._id, session]));
  const firstPositions = new Map<string, number>();
  for (const { session, position } of turns) {
    firstPositions.set(session, Math.min(position, firstPositions.get(session) ?? position));
  }
  return turns.flatMap((turn) => {
    const session = sessionsById.get(turn.session);
    return session?.status === "active" && firstPositions.get(turn.session) === turn.position ? { turn, session } : [];
  });
}
