import {
  checkpointsOfTurn,
  GadgetError,
  type IChangesPage,
  type IDiffPage,
  type IDiffQuery,
  type IRevert,
  type IReviewScope,
} from "@gadget/api";
import type { Connection, Model } from "mongoose";
import type { Checkouts } from "../checkouts/checkouts.ts";
import type { HandEdits } from "../checkouts/hand-edits.ts";
import type { DroneRequests } from "../drones/drone-requests.ts";
import type { TurnLog } from "../turns/turn-log.ts";
import { type ITurnRecord, isWorking, turnModel } from "../turns/turn-model.ts";

export interface IReviewsParts {
  connection: Connection;
  log: TurnLog;
  checkouts: Checkouts;
  edits: HandEdits;
  requests: DroneRequests;
}

const NO_CHANGES: IChangesPage = { files: [], offset: 0, total: 0, added: 0, removed: 0, previous: null, next: null };

/** The changes of one turn or, where no turn is named, of a chat session's whole branch. */
export class Reviews {
  readonly #turns: Model<ITurnRecord>;
  readonly #parts: IReviewsParts;

  constructor(parts: IReviewsParts) {
    this.#turns = turnModel(parts.connection);
    this.#parts = parts;
  }

  async list(userId: string, sessionId: string, turnId: string | undefined, path: string): Promise<IChangesPage> {
    const { drone, checkout } = await this.#parts.checkouts.own(userId, sessionId);
    const scope = await this.#scopeOf(userId, sessionId, turnId);
    return scope ? this.#parts.requests.ask(drone, "listChanges", { checkout, scope, path }) : NO_CHANGES;
  }

  async diff(userId: string, sessionId: string, query: IDiffQuery): Promise<IDiffPage> {
    const { drone, checkout } = await this.#parts.checkouts.own(userId, sessionId);
    return this.#parts.requests.ask(drone, "readDiff", { checkout, query });
  }

  async revert(userId: string, sessionId: string, turnId: string | undefined, revert: IRevert): Promise<void> {
    await this.#parts.edits.make(userId, sessionId, async ({ drone, checkout }) => {
      const scope = await this.#scopeOf(userId, sessionId, turnId);
      if (!scope) throw new GadgetError("conflict", "Nothing was reverted, because this turn changed no files.");
      return this.#parts.requests.ask(drone, "revertChange", { checkout, scope, revert });
    });
  }

  /** Undefined for a turn that has no checkpoint. */
  async #scopeOf(user: string, session: string, turnId: string | undefined): Promise<IReviewScope | undefined> {
    if (turnId === undefined) {
      return { kind: "branch", isWorking: await isWorking(this.#turns, { _id: session, user }) };
    }
    const turn = await this.#turns.findOne({ _id: turnId, session }).lean();
    if (!turn) throw new GadgetError("not_found", "This chat session has no such turn. Pick another.");
    const { start, latest } = checkpointsOfTurn(await this.#parts.log.read(turn));
    return start && latest && { kind: "turn", from: start, to: latest };
  }
}
