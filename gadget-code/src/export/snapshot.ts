import { GadgetError, type ITurnEvent, pathTo } from "@gadget/api";
import { chatSessionModel, type IChatSessionWithNotes } from "../chat-sessions/chat-session-model.ts";
import type { IProjectRecord } from "../projects/project-model.ts";
import { endOf, type IOutlinedTurn, outlineOf } from "../session-tree/turn-paths.ts";
import type { ITurnKey, TurnLog } from "../turns/turn-log.ts";
import { type ITurnRecord, turnModel } from "../turns/turn-model.ts";
import type { IExportParts } from "./parts.ts";

/** A chat session at one moment. It may go on working while it is written out. */
export interface ISnapshot {
  session: IChatSessionWithNotes;
  project: IProjectRecord;
  outline: IOutlinedTurn[];
  /** The present branch. */
  path: IOutlinedTurn[];
}

/** Not a cursor, which MongoDB would drop while a slow download waits. */
const TURNS_AT_ONCE = 20;

export async function takeSnapshot(parts: IExportParts, userId: string, sessionId: string): Promise<ISnapshot> {
  const { connection, sessions, projects } = parts;
  const project = await projects.own(userId, (await sessions.own(userId, sessionId)).project);
  const session = await chatSessionModel(connection).findById(sessionId, "+notes +leftFiles").orFail().lean();
  const { leaf, nextPosition } = await endOf(turnModel(connection), session);
  const outline = (await outlineOf(turnModel(connection), sessionId)).filter(({ position }) => position < nextPosition);
  return { session, project, outline, path: pathTo(outline, leaf?._id ?? null) };
}

export async function* turnsOf({ connection }: IExportParts, turns: IOutlinedTurn[]): AsyncGenerator<ITurnRecord> {
  for (let start = 0; start < turns.length; start += TURNS_AT_ONCE) {
    const ids = turns.slice(start, start + TURNS_AT_ONCE).map(({ _id }) => _id);
    const found = await turnModel(connection)
      .find({ _id: { $in: ids } })
      .lean();
    yield* found.sort((a, b) => a.position - b.position);
  }
}

export async function* pagesOf(log: TurnLog, turn: ITurnKey): AsyncGenerator<ITurnEvent[]> {
  for (let after: string | null = "0"; after !== null; ) {
    const { items, next } = await log.readPage(turn, Number(after));
    yield items;
    after = next;
  }
}

/** What was freed meanwhile was read as empty. This breaks the download, so that it cannot pass for whole. */
export async function confirmUnfreed({ sessions }: IExportParts, { session }: ISnapshot): Promise<void> {
  if ((await sessions.own(session.user, session._id)).status === session.status) return;
  throw new GadgetError("conflict", "The chat session was archived or unarchived meanwhile. Export it again.");
}
