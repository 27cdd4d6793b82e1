import type { ICheckpoint } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import { newNote } from "../chat-sessions/chat-session-model.ts";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import { notePlaceOf } from "../session-tree/turn-paths.ts";
import { type ITurnRecord, refuseWhileWorking, turnModel } from "../turns/turn-model.ts";
import type { Checkouts, ICheckoutAddress } from "./checkouts.ts";

export interface IHandEdit {
  /** Taken and uploaded after the change. */
  checkpoint: ICheckpoint;
  /** For the transcript, and for the model with the next prompt. */
  note?: string;
}

/** A person changes a checkout only between turns, so that the change is never counted as the agent's. */
export class HandEdits {
  readonly #turns: Model<ITurnRecord>;
  readonly #sessions: ChatSessions;
  readonly #checkouts: Checkouts;

  constructor(connection: Connection, sessions: ChatSessions, checkouts: Checkouts) {
    this.#turns = turnModel(connection);
    this.#sessions = sessions;
    this.#checkouts = checkouts;
  }

  async make<Edit extends IHandEdit>(
    userId: string,
    sessionId: string,
    change: (address: ICheckoutAddress) => Promise<Edit>,
  ): Promise<Edit> {
    const session = await this.#sessions.ownActive(userId, sessionId);
    await refuseWhileWorking(this.#turns, session);
    const address = await this.#checkouts.addressOf(session);
    const edit = await change(address);
    const note = edit.note && newNote("edit", edit.note, await notePlaceOf(this.#turns, session));
    // Saving one file many times in a row is told once.
    const last = (await this.#sessions.notes(userId, sessionId)).at(-1);
    const isNews = note && (last?.text !== note.text || last.afterPosition !== note.afterPosition);
    await this.#sessions.change(
      session,
      { $set: { checkpoint: edit.checkpoint, hasUnsavedWork: false }, ...(isNews && { $push: { notes: note } }) },
      {
        epoch: address.checkout.epoch,
        "lastSwitch.count": session.lastSwitch?.count ?? null,
        "stats.throughPosition": session.stats.throughPosition,
      },
    );
    return edit;
  }
}
