import { type IScheduleRun, SCHEDULE_LIMITS } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import { type ITurnRecord, turnModel } from "../turns/turn-model.ts";
import { type IRunRecord, runModel } from "./run-model.ts";

/** A run that has started keeps no result of its own: its turn has it. */
export class RunHistory {
  readonly #runs: Model<IRunRecord>;
  readonly #turns: Model<ITurnRecord>;

  constructor(connection: Connection) {
    this.#runs = runModel(connection);
    this.#turns = turnModel(connection);
  }

  /** Newest first. */
  async of(scheduleId: string, limit: number = SCHEDULE_LIMITS.listedRuns): Promise<IScheduleRun[]> {
    const runs = await this.#runs.find({ schedule: scheduleId }).sort({ createdAt: -1 }).limit(limit).lean();
    const turns = await this.#turnsOf(runs);
    return runs.map((run) => toRun(run, turns));
  }

  async describe(run: IRunRecord): Promise<IScheduleRun> {
    return toRun(run, await this.#turnsOf([run]));
  }

  async #turnsOf(runs: IRunRecord[]): Promise<ITurnRecord[]> {
    const ids = runs.flatMap(({ turn }) => turn ?? []);
    return ids.length === 0 ? [] : this.#turns.find({ _id: { $in: ids } }, "status error check").lean();
  }
}

function toRun(run: IRunRecord, turns: ITurnRecord[]): IScheduleRun {
  const { _id, cause, event, state, reason, blockedBy, session } = run;
  const facts = { _id, createdAt: run.createdAt.toISOString(), cause, dueAt: run.dueAt?.toISOString(), event };
  if (state !== "started") return { ...facts, status: state, reason, blockedBy };
  const turn = turns.find(({ _id }) => _id === run.turn);
  if (!turn) return { ...facts, status: "deleted" };
  return { ...facts, status: turn.status, reason: turn.error, session, turn: turn._id, check: turn.check };
}
