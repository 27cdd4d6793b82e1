import {
  childrenOf,
  GadgetError,
  type IChatTurn,
  type IList,
  type INewTurn,
  type IOpenTurn,
  type ITurnChanges,
  type ITurnEvent,
  type ITurnHead,
  type RouteResponse,
  summarizeTurn,
} from "@gadget/api";
import type { Connection, Model } from "mongoose";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import { endOf, pageOfPath } from "../session-tree/turn-paths.ts";
import type { Signals } from "../sockets/signals.ts";
import type { Submissions } from "./submissions.ts";
import type { TurnLog } from "./turn-log.ts";
import { type ITurnRecord, toTurnHead, turnModel } from "./turn-model.ts";

export interface ITurnsParts {
  connection: Connection;
  sessions: ChatSessions;
  submissions: Submissions;
  log: TurnLog;
  signals: Signals;
}

const LISTED_PROMPT_CHARACTERS = 200;

/** Submits and reads turns for the person who owns them. */
export class Turns {
  readonly #turns: Model<ITurnRecord>;
  readonly #parts: ITurnsParts;

  constructor(parts: ITurnsParts) {
    this.#turns = turnModel(parts.connection);
    this.#parts = parts;
  }

  async own(userId: string, turnId: string): Promise<ITurnRecord> {
    const turn = await this.#turns.findOne({ _id: turnId, user: userId }).lean();
    if (!turn)
      throw new GadgetError("not_found", "You have no turn with this id. Its chat session may have been deleted.");
    return turn;
  }

  async submit(userId: string, sessionId: string, input: INewTurn): Promise<IChatTurn> {
    const { turn, isRepeated } = await this.#parts.submissions.submit(userId, sessionId, input);
    return isRepeated ? this.#summarize(turn) : summarizeTurn(toTurnHead(turn), []);
  }

  async update(userId: string, turnId: string, changes: ITurnChanges): Promise<ITurnHead> {
    const { sessions, signals } = this.#parts;
    const before = await this.own(userId, turnId);
    this.#parts.submissions.checkPrompt(changes.prompt ?? before.prompt, changes.isSteering ?? false);
    const turn = await this.#turns
      .findOneAndUpdate(
        { _id: turnId, status: "queued", isSteering: false },
        { $set: changes },
        { returnDocument: "after" },
      )
      .lean();
    if (!turn) throw new GadgetError("conflict", "This message is no longer waiting. Send your change as a new one.");
    signals.wake(await sessions.own(userId, turn.session));
    signals.sessionChanged(userId, turn.session);
    return toTurnHead(turn);
  }

  async get(userId: string, turnId: string): Promise<IChatTurn> {
    return this.#summarize(await this.own(userId, turnId));
  }

  async events(userId: string, turnId: string, after: number): Promise<IList<ITurnEvent>> {
    return this.#parts.log.readPage(await this.own(userId, turnId), after);
  }

  async list(
    userId: string,
    sessionId: string,
    page: { cursor?: string; limit: number },
  ): Promise<RouteResponse<"listTurns">> {
    const end = await endOf(this.#turns, await this.#parts.sessions.own(userId, sessionId));
    const leaf = end.leaf?._id ?? null;
    const { items, next } = await pageOfPath(this.#turns, sessionId, page.cursor ?? leaf, page.limit);
    const related = await this.#turns
      .find({ session: sessionId, parent: { $in: items.map(({ parent }) => parent) } }, "parent position")
      .lean();
    const children = childrenOf(related.sort((a, b) => a.position - b.position));
    const heads = items.map((turn) => {
      const siblings = children.get(turn.parent)?.map(({ _id }) => _id) ?? [];
      return { ...toTurnHead(turn), ...(siblings.length > 1 && { siblings }) };
    });
    return { items: heads, next, leaf };
  }

  async listOpen(userId: string): Promise<IOpenTurn[]> {
    const turns = await this.#turns.find({ user: userId, isOpen: true }).sort({ createdAt: 1 }).lean();
    const drones = await this.#parts.sessions.dronesOf(turns.map(({ session }) => session));
    return turns.map((turn) => ({
      ...toTurnHead({ ...turn, prompt: turn.prompt.slice(0, LISTED_PROMPT_CHARACTERS).toWellFormed() }),
      drone: drones.get(turn.session) ?? null,
    }));
  }

  async #summarize(turn: ITurnRecord): Promise<IChatTurn> {
    return summarizeTurn(toTurnHead(turn), await this.#parts.log.read(turn));
  }
}
