import { randomUUID } from "node:crypto";
import {
  childrenOf,
  compactionFocusOf,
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
import type { Attachments } from "../attachments/attachments.ts";
import type { IChatSessionRecord } from "../chat-sessions/chat-session-model.ts";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import type { ILimits } from "../config.ts";
import { isDuplicateKey } from "../database/errors.ts";
import { newId } from "../ids.ts";
import { refuseOtherDrone } from "../providers/drone-providers.ts";
import type { Providers } from "../providers/providers.ts";
import type { BranchSwitcher } from "../session-tree/branch-switcher.ts";
import { endOf, pageOfPath } from "../session-tree/turn-paths.ts";
import type { Signals } from "../sockets/signals.ts";
import type { TurnLog } from "./turn-log.ts";
import { type ITurnRecord, toTurnHead, turnModel } from "./turn-model.ts";

export interface ITurnsParts {
  connection: Connection;
  sessions: ChatSessions;
  attachments: Attachments;
  providers: Providers;
  switcher: BranchSwitcher;
  log: TurnLog;
  signals: Signals;
  limits: ILimits;
}

type ITurnRequest = Pick<
  ITurnRecord,
  "prompt" | "clientId" | "attachments" | "isSteering" | "provider" | "llm" | "mode"
>;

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
    const { prompt, parent, clientId = randomUUID(), isSteering = false } = input;
    const { sessions, providers, switcher, signals } = this.#parts;
    const findRepeated = (): Promise<ITurnRecord | null> =>
      this.#turns.findOne({ session: sessionId, clientId, user: userId }).lean();
    const repeated = await findRepeated();
    if (repeated) return this.#summarize(repeated);

    let session = await sessions.ownActive(userId, sessionId);
    this.#checkPrompt(prompt, isSteering);
    const { model = { provider: session.provider, llm: session.selectedModel }, mode = session.mode } = input;
    const [{ provider }] = await Promise.all([
      providers.findModel(model.provider, model.llm, userId),
      this.#checkOpenTurns(userId),
    ]);
    if (input.model) refuseOtherDrone(provider, session.drone ?? undefined);
    const attachments = await this.#parts.attachments.confirm(sessionId, input.attachments ?? []);
    try {
      if (parent !== undefined) session = await switcher.branchFrom(userId, sessionId, parent);
    } catch (error) {
      // The turn that is in the way may be this very one, sent twice at once.
      const twin = await findRepeated();
      if (!twin) throw error;
      return this.#summarize(twin);
    }
    await sessions.notePrompt(session, prompt);
    const turn = await this.#enqueue(session, { prompt, clientId, attachments, isSteering, ...model, mode });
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
  async #enqueue(session: IChatSessionRecord, request: ITurnRequest): Promise<ITurnRecord> {
    for (;;) {
      const { leaf, nextPosition } = await endOf(this.#turns, session);
      const turn: ITurnRecord = {
        _id: newId(),
        createdAt: new Date(),
        user: session.user,
        project: session.project,
        session: session._id,
        parent: leaf?._id ?? null,
        position: nextPosition,
        switches: session.lastSwitch?.count,
        ...request,
        fallback: session.fallback,
        effort: session.effort,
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
