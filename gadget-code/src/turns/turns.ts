import { randomUUID } from "node:crypto";
import {
  compactionFocusOf,
  GadgetError,
  type IChatTurn,
  type IList,
  type INewTurn,
  type IOpenTurn,
  type ITurnChanges,
  type ITurnEvent,
  type ITurnHead,
  summarizeTurn,
} from "@gadget/api";
import type { Connection, Model } from "mongoose";
import type { Attachments } from "../attachments/attachments.ts";
import type { IChatSessionRecord } from "../chat-sessions/chat-session-model.ts";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import type { ILimits } from "../config.ts";
import { isDuplicateKey } from "../database/errors.ts";
import { newId } from "../ids.ts";
import { pageOf } from "../paging.ts";
import type { Providers } from "../providers/providers.ts";
import type { Signals } from "../sockets/signals.ts";
import type { TurnLog } from "./turn-log.ts";
import { type ITurnRecord, toTurnHead, turnModel } from "./turn-model.ts";

export interface ITurnsParts {
  connection: Connection;
  sessions: ChatSessions;
  attachments: Attachments;
  providers: Providers;
  log: TurnLog;
  signals: Signals;
  limits: ILimits;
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
    const { prompt, clientId = randomUUID(), isSteering = false } = input;
    const { sessions, providers, signals } = this.#parts;
    const repeated = await this.#turns.findOne({ session: sessionId, clientId, user: userId }).lean();
    if (repeated) return this.#summarize(repeated);

    const session = await sessions.ownActive(userId, sessionId);
    this.#checkPrompt(prompt, isSteering);
    await Promise.all([
      providers.findModel(session.provider, session.selectedModel, userId),
      this.#checkOpenTurns(userId),
    ]);
    const attachments = await this.#parts.attachments.confirm(sessionId, input.attachments ?? []);
    await sessions.notePrompt(session, prompt);
    const turn = await this.#enqueue(session, { prompt, clientId, attachments, isSteering });
    signals.wake(session);
    signals.sessionChanged(userId, sessionId);
    return summarizeTurn(toTurnHead(turn), []);
  }

  async update(userId: string, turnId: string, changes: ITurnChanges): Promise<ITurnHead> {
    const { sessions, signals } = this.#parts;
    const before = await this.own(userId, turnId);
    this.#checkPrompt(changes.prompt ?? before.prompt, changes.isSteering ?? false);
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

  async list(userId: string, sessionId: string, page: { cursor?: string; limit: number }): Promise<IList<ITurnHead>> {
    await this.#parts.sessions.own(userId, sessionId);
    const before = Number(page.cursor ?? Number.MAX_SAFE_INTEGER);
    if (!Number.isSafeInteger(before))
      throw new GadgetError("invalid", "cursor: must be the `next` of an earlier page.");
    const found = await this.#turns
      .find({ session: sessionId, position: { $lt: before } })
      .sort({ position: -1 })
      .limit(page.limit + 1)
      .lean();
    return pageOf(found.map(toTurnHead), page.limit, (last) => String(last.position));
  }

  async listOpen(userId: string): Promise<IOpenTurn[]> {
    const turns = await this.#turns.find({ user: userId, isOpen: true }).sort({ createdAt: 1 }).lean();
    const drones = await this.#parts.sessions.dronesOf(turns.map(({ session }) => session));
    return turns.map((turn) => ({
      ...toTurnHead({ ...turn, prompt: turn.prompt.slice(0, LISTED_PROMPT_CHARACTERS).toWellFormed() }),
      drone: drones.get(turn.session) ?? null,
    }));
  }

  #checkPrompt(prompt: string, isSteering: boolean): void {
    const { promptCharacters } = this.#parts.limits;
    if (isSteering && compactionFocusOf(prompt) !== undefined) {
      throw new GadgetError("invalid", "/compact cannot steer a running turn. Queue it instead.");
    }
    if (prompt.length > promptCharacters) {
      const limit = promptCharacters.toLocaleString("en");
      throw new GadgetError(
        "too_large",
        `The prompt is over ${limit} characters. Put long text in a file, and name the file.`,
      );
    }
  }

  async #checkOpenTurns(userId: string): Promise<void> {
    const { openTurns } = this.#parts.limits;
    if ((await this.#turns.countDocuments({ user: userId, isOpen: true })) >= openTurns) {
      throw new GadgetError(
        "rate_limited",
        `You have ${openTurns} unfinished turns, which is the limit. Let one end, or stop one.`,
      );
    }
  }

  async #summarize(turn: ITurnRecord): Promise<IChatTurn> {
    return summarizeTurn(toTurnHead(turn), await this.#parts.log.read(turn));
  }

  /** The unique indexes decide races: for a position, the loser goes next; for a `clientId`, both get the one turn. */
  async #enqueue(session: IChatSessionRecord, request: Required<INewTurn>): Promise<ITurnRecord> {
    for (;;) {
      const last = await this.#turns.findOne({ session: session._id }, "position").sort({ position: -1 }).lean();
      const turn: ITurnRecord = {
        _id: newId(),
        createdAt: new Date(),
        user: session.user,
        project: session.project,
        session: session._id,
        parent: last?._id ?? null,
        position: (last?.position ?? 0) + 1,
        ...request,
        provider: session.provider,
        llm: session.selectedModel,
        fallback: session.fallback,
        effort: session.effort,
        mode: session.mode,
        status: "queued",
        isOpen: true,
        isStopRequested: false,
        isWaitingForApproval: false,
        answers: [],
      };
      try {
        await this.#turns.create(turn);
        return turn;
      } catch (error) {
        if (!isDuplicateKey(error)) throw error;
        const repeated = await this.#turns.findOne({ session: session._id, clientId: request.clientId }).lean();
        if (repeated) return repeated;
      }
    }
  }
}
