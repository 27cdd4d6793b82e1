import { posix } from "node:path";
import { branchesOf, GadgetError, type IMark, type ITreeTurn, LIMITS, type RouteResponse } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import type { IChatSessionRecord } from "../chat-sessions/chat-session-model.ts";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import type { Signals } from "../sockets/signals.ts";
import { type ITurnRecord, turnModel } from "../turns/turn-model.ts";
import { endOf, outlineOf } from "./turn-paths.ts";

type IStoredTreeTurn = Omit<ITreeTurn, "createdAt"> & Pick<ITurnRecord, "createdAt" | "steeredInto">;

const PROMPT_CHARACTERS = 200;

/** Reads the tree, and keeps what a person writes on it: names, pins and bookmarks. */
export class SessionTree {
  readonly #turns: Model<ITurnRecord>;
  readonly #sessions: ChatSessions;
  readonly #signals: Signals;

  constructor(connection: Connection, sessions: ChatSessions, signals: Signals) {
    this.#turns = turnModel(connection);
    this.#sessions = sessions;
    this.#signals = signals;
  }

  async read(userId: string, sessionId: string): Promise<RouteResponse<"getSessionTree">> {
    const { leaf } = await endOf(this.#turns, await this.#sessions.own(userId, sessionId));
    const fields = { parent: 1, position: 1, createdAt: 1, llm: 1, status: 1, branchName: 1, steeredInto: 1 };
    const stored = await this.#turns.aggregate<IStoredTreeTurn>([
      { $match: { session: sessionId } },
      { $sort: { position: 1 } },
      { $project: { ...fields, prompt: { $substrCP: ["$prompt", 0, PROMPT_CHARACTERS] } } },
    ]);
    const standIns = new Map<string | null, string | null>();
    const shownAs = (id: string | null): string | null => standIns.get(id) ?? id;
    const turns: ITreeTurn[] = [];
    for (const { steeredInto, ...turn } of stored) {
      if (steeredInto) standIns.set(turn._id, shownAs(turn.parent));
      else turns.push({ ...turn, parent: shownAs(turn.parent), createdAt: turn.createdAt.toISOString() });
    }
    return { turns, leaf: shownAs(leaf?._id ?? null) };
  }

  async nameBranch({ _id, user, session }: ITurnRecord, name: string): Promise<void> {
    await this.#sessions.ownActive(user, session);
    const first = branchesOf(await outlineOf(this.#turns, session)).get(_id)?.first;
    await this.#turns.updateOne(
      { _id: first?._id ?? _id },
      name ? { branchName: name } : { $unset: { branchName: 1 } },
    );
    this.#signals.sessionChanged(user, session);
  }

  async setMark(
    userId: string,
    sessionId: string,
    { kind, target }: IMark,
    isSet: boolean,
  ): Promise<IChatSessionRecord> {
    const session = await this.#sessions.ownActive(userId, sessionId);
    const mark = { kind, target: kind === "file" ? pathInCheckout(target) : target };
    if (isSet) await this.#checkNew(session, mark);
    const changed = await this.#sessions.change(session, { [isSet ? "$addToSet" : "$pull"]: { marks: mark } });
    return changed ?? session;
  }

  async #checkNew({ _id, marks = [] }: IChatSessionRecord, { kind, target }: IMark): Promise<void> {
    if (kind !== "file" && !(await this.#turns.exists({ _id: target, session: _id }))) {
      throw new GadgetError("invalid", "target: must be a turn of this chat session.");
    }
    const [noun, limit] = kind === "bookmark" ? ["bookmarks", LIMITS.bookmarks] : ["pins", LIMITS.pins];
    const alike = marks.filter((mark) => (mark.kind === "bookmark") === (kind === "bookmark"));
    if (alike.filter((mark) => mark.kind !== kind || mark.target !== target).length >= limit) {
      throw new GadgetError("conflict", `A chat session can have ${limit} ${noun}. Remove one in the Tree panel.`);
    }
  }
}

export function pathInCheckout(typed: string): string {
  const path = posix.normalize(typed);
  if (!/^(\/|\.\.?(\/|$))|\/$|\0/.test(path)) return path;
  throw new GadgetError("invalid", "target: must be the path of a file, from the top of the checkout.");
}
