import { randomUUID } from "node:crypto";
import { GadgetError, type INewTurn, isBuiltInCommand } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import type { Attachments } from "../attachments/attachments.ts";
import type { IChatSessionRecord } from "../chat-sessions/chat-session-model.ts";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import { namingAfter } from "../chat-sessions/naming.ts";
import type { ILimits } from "../config.ts";
import { isDuplicateKey } from "../database/errors.ts";
import type { QuickStart, QuickStarts } from "../dispatch/quick-starts.ts";
import { newId } from "../ids.ts";
import { refuseOtherDrone } from "../providers/drone-providers.ts";
import type { Providers } from "../providers/providers.ts";
import type { BranchSwitcher } from "../session-tree/branch-switcher.ts";
import { endOf, type ISessionEnd } from "../session-tree/turn-paths.ts";
import type { Signals } from "../sockets/signals.ts";
import type { Budgets } from "../usage/budgets.ts";
import { type ITurnRecord, turnModel } from "./turn-model.ts";

export interface ISubmissionsParts {
  connection: Connection;
  sessions: ChatSessions;
  attachments: Attachments;
  providers: Providers;
  budgets: Budgets;
  switcher: BranchSwitcher;
  quickStarts: QuickStarts;
  signals: Signals;
  limits: ILimits;
}

export interface ISubmission {
  turn: ITurnRecord;
  /** Its `clientId` had been sent before. */
  isRepeated: boolean;
}

type ITurnRequest = Pick<
  ITurnRecord,
  "prompt" | "clientId" | "attachments" | "isSteering" | "provider" | "llm" | "mode"
>;

/** Checks a prompt, stores it as a turn, and gets a drone going. */
export class Submissions {
  readonly #turns: Model<ITurnRecord>;
  readonly #parts: ISubmissionsParts;

  constructor(parts: ISubmissionsParts) {
    this.#turns = turnModel(parts.connection);
    this.#parts = parts;
  }

  /** Whatever stands in the way of a repeated prompt, its own first copy perhaps, the answer is that copy. */
  async submit(userId: string, sessionId: string, input: INewTurn): Promise<ISubmission> {
    const { clientId = randomUUID() } = input;
    const findRepeated = (): Promise<ITurnRecord | null> =>
      this.#turns.findOne({ session: sessionId, clientId, user: userId }).lean();
    // A repeat must not switch the branch again.
    const early = input.parent !== undefined && (await findRepeated());
    if (early) return { turn: early, isRepeated: true };
    try {
      return { turn: await this.#submitNew(userId, sessionId, { ...input, clientId }), isRepeated: false };
    } catch (error) {
      const turn = await findRepeated();
      if (!turn) throw error;
      return { turn, isRepeated: true };
    }
  }

  checkPrompt(prompt: string, isSteering: boolean): void {
    const { promptCharacters } = this.#parts.limits;
    if (isSteering && isBuiltInCommand(prompt)) {
      throw new GadgetError(
        "invalid",
        `${prompt.trim().split(/\s/, 1)[0]} cannot steer a running turn. Queue it instead.`,
      );
    }
    if (prompt.length > promptCharacters) {
      const limit = promptCharacters.toLocaleString("en");
      throw new GadgetError(
        "too_large",
        `The prompt is over ${limit} characters. Put long text in a file, and name the file.`,
      );
    }
  }

  async #submitNew(userId: string, sessionId: string, input: INewTurn & { clientId: string }): Promise<ITurnRecord> {
    const { prompt, parent, clientId, isSteering = false } = input;
    const { sessions, providers, switcher, quickStarts, signals } = this.#parts;
    let session = await sessions.ownActive(userId, sessionId);
    this.checkPrompt(prompt, isSteering);
    const { model = { provider: session.provider, llm: session.selectedModel }, mode = session.mode } = input;
    const attachments = await this.#parts.attachments.confirm(sessionId, input.attachments ?? []);
    const request = { prompt, clientId, attachments, isSteering, ...model, mode };
    let draft = draftOf(session, request);
    const named = { ...session, ...namingAfter(session, prompt) };
    let [end, quickStart, overBudget] = await Promise.all([
      endOf(this.#turns, session),
      parent === undefined ? quickStarts.prepare(draft, named) : undefined,
      this.#parts.budgets.refusalFor(userId),
      this.checkRoomFor(userId, 1),
    ]);
    // An order that could be made has had its model checked.
    if (!quickStart || overBudget) {
      const { provider } = await providers.findModel(model.provider, model.llm, userId);
      if (overBudget && !provider.drone) throw overBudget;
      if (input.model) refuseOtherDrone(provider, session.drone ?? undefined);
    }
    if (parent !== undefined) {
      session = await switcher.branchFrom(userId, sessionId, parent);
      [end, draft] = [await endOf(this.#turns, session), draftOf(session, request)];
    }
    await sessions.nameAfter(session, prompt);
    const turn = await this.#store(session, draft, end, quickStart);
    await sessions.noteActivity(sessionId);
    signals.turnAdvanced(userId, sessionId);
    return turn;
  }

  async checkRoomFor(userId: string, turnCount: number): Promise<void> {
    const { openTurns } = this.#parts.limits;
    const isFull =
      turnCount > openTurns ||
      (await this.#turns
        .findOne({ user: userId, isOpen: true }, "_id")
        .hint({ user: 1, createdAt: 1 })
        .skip(openTurns - turnCount)
        .lean());
    if (!isFull) return;
    throw new GadgetError(
      "rate_limited",
      turnCount === 1
        ? `You have ${openTurns} unfinished turns, which is the limit. Let one end, or stop one.`
        : `${turnCount} more turns would pass your limit of ${openTurns} unfinished ones. Start fewer, or let some end.`,
    );
  }

  /** The unique indexes decide races: for a position, the loser goes next; for a `clientId`, it fails. */
  async #store(
    session: IChatSessionRecord,
    draft: ITurnRecord,
    end: ISessionEnd,
    quickStart?: QuickStart,
  ): Promise<ITurnRecord> {
    const turn = { ...draft, parent: end.leaf?._id ?? null, position: end.nextPosition };
    const insert = (record: object): Promise<unknown> =>
      this.#turns.collection.insertOne(record, { ignoreUndefined: true });
    // Turns run in order, so none before the last one that has run is open.
    const isNext = !end.isOpen && turn.position === session.stats.throughPosition + 1;
    try {
      if (isNext && (await quickStart?.(turn, insert))) return turn;
      await insert(turn);
    } catch (error) {
      if (!isDuplicateKey(error) || (await this.#turns.exists({ session: session._id, clientId: turn.clientId })))
        throw error;
      return this.#store(session, draft, await endOf(this.#turns, session));
    }
    this.#parts.signals.wake(session);
    return turn;
  }
}

/** A turn that has no place in the tree yet. */
function draftOf(session: IChatSessionRecord, request: ITurnRequest): ITurnRecord {
  return {
    _id: newId(),
    createdAt: new Date(),
    user: session.user,
    project: session.project,
    session: session._id,
    parent: null,
    position: 0,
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
}
