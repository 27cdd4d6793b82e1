// A fork or an import is filled while it counts as deleted, and comes alive with one write, so a crash leaves only what
// the purge of deleted chat sessions frees.
import { GadgetError } from "@gadget/api";
import type { Model } from "mongoose";
import type { IChatSessionRecord, IChatSessionWithNotes } from "./chat-session-model.ts";
import type { ChatSessions } from "./chat-sessions.ts";

/** The purge leaves a draft alone for this long. */
export const FILLING_MS = 60 * 60_000;
const DOCUMENTS_AT_ONCE = 100;
const CHARACTERS_AT_ONCE = 2_000_000;

type IBlankDraft = Pick<
  IChatSessionRecord,
  | "createdAt"
  | "lastActiveAt"
  | "status"
  | "isPurgeDue"
  | "isNamed"
  | "isCopy"
  | "approvedHosts"
  | "epoch"
  | "lastMove"
  | "hasUnsavedWork"
>;

export function blankDraft(): IBlankDraft {
  return {
    createdAt: new Date(),
    lastActiveAt: new Date(Date.now() + FILLING_MS),
    status: "deleted",
    isPurgeDue: true,
    isNamed: true,
    isCopy: true,
    approvedHosts: [],
    epoch: 1,
    lastMove: null,
    hasUnsavedWork: false,
  };
}

/** `fields` are what was not known when the draft was stored. */
export async function bringToLife(
  sessions: ChatSessions,
  draft: IChatSessionRecord,
  fields: Partial<IChatSessionWithNotes> = {},
): Promise<IChatSessionRecord> {
  const born = { $set: { ...fields, status: "active", lastActiveAt: new Date() }, $unset: { isPurgeDue: true } };
  const alive = await sessions.change(draft, born, { epoch: draft.epoch, lastActiveAt: { $gt: new Date() } });
  if (alive) return alive;
  throw new GadgetError("conflict", "The new chat session was deleted before it was complete. Try again.");
}

/** Inserts a draft's documents, many at a time. */
export class Filler<Record> {
  readonly #waiting: object[] = [];
  #characters = 0;

  constructor(
    private readonly model: Model<Record>,
    /** Holds what must be stored before these. */
    private readonly first?: { flush(): Promise<void> },
  ) {}

  /** `characters` is about how large it is. */
  async add(document: object, characters = 0): Promise<void> {
    this.#characters += characters;
    if (this.#waiting.push(document) >= DOCUMENTS_AT_ONCE || this.#characters >= CHARACTERS_AT_ONCE) await this.flush();
  }

  async flush(): Promise<void> {
    await this.first?.flush();
    this.#characters = 0;
    if (this.#waiting.length === 0) return;
    await this.model.collection.insertMany(this.#waiting.splice(0), { ignoreUndefined: true });
  }
}
