// Keeps facts, and a passage of each for search. The passage is written after its fact and removed before it, so a
// request that a crash cut short is completed by repeating it.
import { FACT_LIMITS, GadgetError, type IFact } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import type { Accounts } from "../accounts/accounts.ts";
import { chatSessionModel } from "../chat-sessions/chat-session-model.ts";
import { isDuplicateKey } from "../database/errors.ts";
import { newId } from "../ids.ts";
import type { ISourceText, Passages } from "../search/passages.ts";
import type { Signals } from "../sockets/signals.ts";
import { factModel, type IFactRecord, keyOf } from "./fact-model.ts";

export interface IFactsParts {
  connection: Connection;
  accounts: Accounts;
  passages: Passages;
  signals: Signals;
}

/** `session` is the agent's, or null for the person. */
export function draftFact(user: string, project: string | null, text: string, session: string | null): IFactRecord {
  return { _id: newId(), user, project, ...wording(text, session) };
}

/** The projects whose facts a turn gets, with null for its user's own. Those stay off another person's drone. */
export function scopesOf(projectId: string, isGuest: boolean): (string | null)[] {
  return isGuest ? [projectId] : [projectId, null];
}

export class Facts {
  readonly #facts: Model<IFactRecord>;
  readonly #parts: IFactsParts;

  constructor(parts: IFactsParts) {
    this.#facts = factModel(parts.connection);
    this.#parts = parts;
  }

  async own(userId: string, factId: string): Promise<IFactRecord> {
    const fact = await this.#facts.findOne({ _id: factId, user: userId }).lean();
    if (fact) return fact;
    throw notFound();
  }

  /** Newest first. */
  list(user: string, scopes: (string | null)[]): Promise<IFactRecord[]> {
    // A first batch is otherwise 101, and the rest would take a second trip.
    const batchSize = scopes.length * FACT_LIMITS.perScope + 1;
    return this.#facts
      .find({ user, project: { $in: scopes } }, {}, { batchSize })
      .sort({ savedAt: -1, _id: -1 })
      .lean();
  }

  /** Gives the fact that has this text already, if one does. `replaced` is about to go, and so takes no room. */
  async add(draft: IFactRecord, replaced?: IFactRecord): Promise<IFactRecord> {
    const { user, project, key } = draft;
    const known = await this.#facts.findOne({ user, project, key }).lean();
    if (known) return this.#publish(known);
    await this.checkRoomFor(draft, replaced);
    await this.#parts.accounts.noteHasFacts(user);
    try {
      await this.#facts.create(draft);
    } catch (error) {
      if (isDuplicateKey(error)) return this.add(draft, replaced);
      throw error;
    }
    return this.#publish(draft);
  }

  async checkRoomFor({ user, project }: IFactRecord, replaced: IFactRecord | undefined): Promise<void> {
    const { perScope } = FACT_LIMITS;
    if (replaced?.project === project || (await this.#facts.countDocuments({ user, project })) < perScope) return;
    const holder = project ? "A project can have" : "For all projects, there can be";
    throw new GadgetError("conflict", `${holder} ${perScope} facts. Forget an outdated one first.`);
  }

  async reword({ _id }: IFactRecord, text: string, session: string | null): Promise<IFactRecord> {
    const changed = await this.#facts
      .findOneAndUpdate({ _id }, wording(text, session), { returnDocument: "after" })
      .lean()
      .catch((error) => {
        if (!isDuplicateKey(error)) throw error;
        throw new GadgetError("conflict", "Another fact says this already. Forget one of the two.");
      });
    if (!changed) throw notFound();
    return this.#publish(changed);
  }

  async delete(fact: IFactRecord): Promise<void> {
    await this.#parts.passages.remove([sourceTextOf(fact)]);
    await this.#facts.deleteOne({ _id: fact._id });
    this.#parts.signals.changed(fact.user, { kind: "facts" });
  }

  /** As the API shows them. */
  async present(facts: IFactRecord[]): Promise<IFact[]> {
    const sessions = await chatSessionModel(this.#parts.connection)
      .find({ _id: { $in: facts.flatMap(({ session }) => session ?? []) }, status: { $ne: "deleted" } }, "project name")
      .lean();
    return facts.map(({ _id, project, text, savedBy, savedAt, session }) => ({
      ...{ _id, project, text, savedBy, savedAt: savedAt.toISOString() },
      session: sessions.find((each) => each._id === session) ?? null,
    }));
  }

  async #publish(fact: IFactRecord): Promise<IFactRecord> {
    await this.#parts.passages.put([sourceTextOf(fact)]);
    this.#parts.signals.changed(fact.user, { kind: "facts" });
    return fact;
  }
}

function wording(text: string, session: string | null): Omit<IFactRecord, "_id" | "user" | "project"> {
  return { text, key: keyOf(text), savedBy: session ? "agent" : "person", savedAt: new Date(), session };
}

export function sourceTextOf({ _id, user, project, text }: IFactRecord): ISourceText {
  return { user, project, kind: "fact", source: _id, passages: [{ text }] };
}

function notFound(): GadgetError {
  return new GadgetError("not_found", "You have no fact with this id. It may have been forgotten.");
}
