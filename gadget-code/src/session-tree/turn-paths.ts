// The leaf is never stored for itself, so it cannot disagree with the turns: it is the newest turn sent since the last
// switch or, until there is one, the turn that the switch went to.
import { GadgetError, type ICheckResult, type IList, type ITreeNode } from "@gadget/api";
import type { Model } from "mongoose";
import type { IChatSessionRecord, INotePlace } from "../chat-sessions/chat-session-model.ts";
import type { ITurnRecord } from "../turns/turn-model.ts";

type Turns = Model<ITurnRecord>;
type Switched = Pick<IChatSessionRecord, "_id" | "lastSwitch">;

export type IOutlinedTurn = ITreeNode & Pick<ITurnRecord, "steeredInto" | "switches" | "isOpen">;

export interface ISessionEnd {
  leaf: Pick<ITreeNode, "_id" | "position"> | null;
  /** The position that the next turn gets, whatever its branch. */
  nextPosition: number;
  /** Whether the newest turn of all is queued or running. */
  isOpen: boolean;
}

export async function endOf(turns: Turns, { _id: session, lastSwitch }: Switched): Promise<ISessionEnd> {
  const newestOf = (filter: object): Promise<IOutlinedTurn | null> =>
    turns
      .findOne({ session, ...filter }, "position switches isOpen")
      .sort({ position: -1 })
      .lean();
  const newest = await newestOf({});
  const end = { nextPosition: (newest?.position ?? 0) + 1, isOpen: newest?.isOpen ?? false };
  if (!lastSwitch || newest?.switches === lastSwitch.count) return { leaf: newest, ...end };
  const since = await newestOf({ position: { $gte: lastSwitch.nextPosition }, switches: lastSwitch.count });
  return { leaf: since ?? lastSwitch.leaf, ...end };
}

/** Where a note about this moment belongs: before `waiting`, or else after the leaf. */
export async function notePlaceOf(turns: Turns, session: Switched, waiting?: ITreeNode): Promise<INotePlace> {
  if (waiting) {
    const parent = waiting.parent ? await turns.findById(waiting.parent, "position").lean() : null;
    return { afterPosition: parent?.position ?? 0, nextPosition: waiting.position };
  }
  const { leaf, nextPosition } = await endOf(turns, session);
  return { afterPosition: leaf?.position ?? 0, nextPosition };
}

/** The shape of the whole tree, oldest first. */
export function outlineOf(turns: Turns, sessionId: string): Promise<IOutlinedTurn[]> {
  return turns.find({ session: sessionId }, "parent position steeredInto switches isOpen").sort({ position: 1 }).lean();
}

export async function newestCheckOn(turns: Turns, path: readonly ITreeNode[]): Promise<ICheckResult | null> {
  const checked = { _id: { $in: path.map(({ _id }) => _id) }, check: { $exists: true } };
  return (await turns.findOne(checked, "check").sort({ position: -1 }).lean())?.check ?? null;
}

/** Up to `limit` turns, from this one towards the first. It reads a run of turns at once, and again after each fork. */
export async function pageOfPath(
  turns: Turns,
  sessionId: string,
  from: string | null,
  limit: number,
): Promise<IList<ITurnRecord>> {
  const items: ITurnRecord[] = [];
  let next = from;
  while (next !== null && items.length < limit) {
    const newest = await turns.findOne({ _id: next, session: sessionId }, "position").lean();
    if (!newest) throw new GadgetError("not_found", "This chat session has no such turn.");
    const run = await turns
      .find({ session: sessionId, position: { $lte: newest.position } })
      .sort({ position: -1 })
      .limit(limit - items.length)
      .lean();
    for (const turn of run) {
      if (turn._id !== next) continue;
      items.push(turn);
      next = turn.parent;
    }
  }
  return { items, next };
}

/** A message that steered a turn is part of it, so nothing may come between the two. */
export function pastSteering(outline: readonly IOutlinedTurn[], turnId: string | null): string | null {
  let last = turnId;
  for (const { _id, parent, steeredInto } of outline) if (parent === last && steeredInto) last = _id;
  return last;
}

/** A prompt that was stored just as the branch was switched would run on another branch's files. */
export function refuseIfSwitchedSince(turn: ITurnRecord, { lastSwitch }: Switched): void {
  if (turn.switches === lastSwitch?.count) return;
  throw new GadgetError("conflict", "The branch was switched just as this prompt was sent. Retry it to run it here.");
}
