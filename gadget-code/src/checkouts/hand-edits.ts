import { GadgetError, type ICheckpoint, type ISessionNote } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import { type INotePlace, newNote, samePlaceAs } from "../chat-sessions/chat-session-model.ts";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import { noteThatFits } from "../chat-sessions/note-room.ts";
import { notePlaceOf } from "../session-tree/turn-paths.ts";
import { type ITurnRecord, refuseWhileWorking, turnModel } from "../turns/turn-model.ts";
import type { Checkouts, ICheckoutAddress } from "./checkouts.ts";

export interface IHandEdit {
  /** Taken and uploaded after the change. */
  checkpoint: ICheckpoint;
  /** For the transcript, and for the model with the next prompt. */
  note?: string;
  /** Its note is told however many came before. */
  isShipping?: boolean;
}

/** Uploading a folder must fill neither the model's window nor the chat session's document. */
const NOTES_BETWEEN_TURNS = 20;
const MORE_EDITS = "More files were changed by hand.";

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
    // Found now, because a prompt that is sent during a slow change comes after it.
    const place = await notePlaceOf(this.#turns, session);
    const address = await this.#checkouts.addressOf(session);
    const edit = await change(address);

    const stored = await this.#sessions.notes(userId, sessionId);
    const text = noteToTell(edit, stored, place);
    const note = text && noteThatFits(newNote("edit", text, place), stored);
    const told = note ? { $push: { notes: note } } : {};
    const saved = { $set: { checkpoint: edit.checkpoint, hasUnsavedWork: false }, ...told };
    const here = samePlaceAs({ ...session, epoch: address.checkout.epoch });
    const noTurnSince = { ...here, "stats.throughPosition": session.stats.throughPosition };
    if (await this.#sessions.change(session, saved, noTurnSince)) return edit;
    // A turn that has ended meanwhile has the change in its own, newer checkpoint.
    if (await this.#sessions.change(session, told, here)) return edit;
    throw new GadgetError(
      "conflict",
      "The chat session left its drone or branch just as this was done. Check the result, and do it again if need be.",
    );
  }
}

function noteToTell({ note, isShipping }: IHandEdit, notes: ISessionNote[], place: INotePlace): string | undefined {
  const told = notes.filter(
    (one) => one.afterPosition === place.afterPosition && one.nextPosition === place.nextPosition,
  );
  const text = note && !isShipping && told.length >= NOTES_BETWEEN_TURNS ? MORE_EDITS : note;
  // Saving one file many times in a row is told once.
  return text === told.at(-1)?.text ? undefined : text;
}
