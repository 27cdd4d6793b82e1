import { GadgetError, type ICheckoutNews, type ICheckpoint } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import {
  chatSessionModel,
  type IChatSessionWithNotes,
  newNote,
  sameFilesAs,
} from "../chat-sessions/chat-session-model.ts";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import { noteThatFits } from "../chat-sessions/note-room.ts";
import type { DroneRequests } from "../drones/drone-requests.ts";
import { notePlaceOf } from "../session-tree/turn-paths.ts";
import { type ITurnRecord, refuseWhileWorking, turnModel } from "../turns/turn-model.ts";
import type { Checkouts } from "./checkouts.ts";

const NOTE = "The checkout was changed from a terminal or an action.";

export interface IOutsideEditsParts {
  connection: Connection;
  sessions: ChatSessions;
  checkouts: Checkouts;
  requests: DroneRequests;
}

/** Saves what a person's own programs changed between turns, so that it is kept and never counted as the agent's. */
export class OutsideEdits {
  readonly #sessions: Model<IChatSessionWithNotes>;
  readonly #turns: Model<ITurnRecord>;
  readonly #parts: IOutsideEditsParts;

  constructor(parts: IOutsideEditsParts) {
    this.#sessions = chatSessionModel(parts.connection);
    this.#turns = turnModel(parts.connection);
    this.#parts = parts;
  }

  /** Only the drone that holds the chat session is heard. After a `conflict` it asks again. */
  async save(droneId: string, news: ICheckoutNews): Promise<void> {
    const { sessions, checkouts, requests } = this.#parts;
    const held = { drone: droneId, epoch: news.epoch, status: "active" } as const;
    const session = await this.#sessions.findOne({ _id: news.sessionId, ...held }).lean();
    if (!session) return;
    await refuseWhileWorking(this.#turns, session);
    const place = await notePlaceOf(this.#turns, session);
    const { drone, checkout } = await checkouts.addressOf(session);
    const checkpoint = await requests.ask(drone, "saveCheckout", { checkout });
    // Ignored files and git's index are in no checkpoint, and the panels show them.
    if (!differs(checkpoint, session.checkpoint)) return checkouts.passOn(droneId, news);

    const stored = await sessions.notes(session.user, session._id);
    const isTold = stored.some(({ text, afterPosition }) => text === NOTE && afterPosition === place.afterPosition);
    const note = !isTold && noteThatFits(newNote("edit", NOTE, place), stored);
    // The checkpoint was taken after the chat session was read, so it is newer than the one read and maybe no other.
    const unchanged = { ...held, ...sameFilesAs(session) };
    const update = { $set: { checkpoint, hasUnsavedWork: false }, ...(note && { $push: { notes: note } }) };
    if (await sessions.change(session, update, unchanged)) return;
    throw new GadgetError("conflict", "The chat session changed while its files were being saved.");
  }
}

function differs(now: ICheckpoint, stored: ICheckpoint | null): boolean {
  return stored ? now.commit !== stored.commit : now.unshippedFiles > 0 || now.head !== now.base;
}
