import { checkpointsOfTurn, GadgetError, pathTo } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import { newNote, samePlaceAs } from "../chat-sessions/chat-session-model.ts";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import { requireRoomForNote } from "../chat-sessions/note-room.ts";
import type { DroneRequests } from "../drones/drone-requests.ts";
import { endOf, notePlaceOf, outlineOf } from "../session-tree/turn-paths.ts";
import type { TurnLog } from "../turns/turn-log.ts";
import { type ITurnRecord, refuseWhileWorking, turnModel } from "../turns/turn-model.ts";
import type { Turns } from "../turns/turns.ts";
import type { Checkouts } from "./checkouts.ts";

export interface ITurnUndoParts {
  connection: Connection;
  turns: Turns;
  sessions: ChatSessions;
  log: TurnLog;
  checkouts: Checkouts;
  requests: DroneRequests;
}

const NAMED_FILES = 10;

/** Undo applies the change from a turn's last checkpoint to its first; redo applies it the other way. */
export class TurnUndo {
  readonly #turns: Model<ITurnRecord>;
  readonly #parts: ITurnUndoParts;

  constructor(parts: ITurnUndoParts) {
    this.#turns = turnModel(parts.connection);
    this.#parts = parts;
  }

  async apply(userId: string, turnId: string, direction: "undo" | "redo"): Promise<void> {
    const { turns, sessions, log, checkouts, requests } = this.#parts;
    const turn = await turns.own(userId, turnId);
    const session = await sessions.ownActive(userId, turn.session);
    await refuseWhileWorking(this.#turns, session);
    const [{ leaf }, outline] = await Promise.all([endOf(this.#turns, session), outlineOf(this.#turns, session._id)]);
    if (!pathTo(outline, leaf?._id ?? null).some(({ _id }) => _id === turnId)) {
      throw new GadgetError("conflict", "This turn is on another branch. Switch to that branch first.");
    }
    const isUndo = direction === "undo";
    if (session.undoneTurns.includes(turnId) === isUndo) return;
    const { start, latest, isComplete } = checkpointsOfTurn(await log.read(turn));
    if (!start || !latest || !isComplete) {
      throw new GadgetError(
        "conflict",
        "Nothing was changed, because this turn ended without a checkpoint of its work. Ask the agent to revert it.",
      );
    }

    requireRoomForNote(await sessions.notes(userId, session._id));
    const place = await notePlaceOf(this.#turns, session);
    const { drone, checkout } = await checkouts.addressOf(session);
    const change = isUndo ? { from: latest, to: start } : { from: start, to: latest };
    const { checkpoint, paths, total } = await requests.ask(drone, "applyChange", { checkout, ...change });
    const text = `The file changes of turn ${turn.position} were ${isUndo ? "undone" : "redone"}${listOf(paths, total)}.`;
    const notes = { ...newNote(direction, text, place), turn: turnId };
    const marking = isUndo ? { $addToSet: { undoneTurns: turnId } } : { $pull: { undoneTurns: turnId } };
    const condition = {
      ...samePlaceAs({ ...session, epoch: checkout.epoch }),
      undoneTurns: isUndo ? { $ne: turnId } : turnId,
    };
    await sessions.change(
      session,
      { $set: { checkpoint, hasUnsavedWork: false }, $push: { notes }, ...marking },
      condition,
    );
    if ((await sessions.own(userId, session._id)).undoneTurns.includes(turnId) !== isUndo) {
      throw new GadgetError("conflict", "The chat session moved to another drone or branch meanwhile. Try again.");
    }
  }
}

function listOf(paths: string[], total: number): string {
  if (total === 0) return "";
  const more = total > NAMED_FILES ? ` and ${total - NAMED_FILES} more` : "";
  return `: ${paths.slice(0, NAMED_FILES).join(", ")}${more}`;
}
