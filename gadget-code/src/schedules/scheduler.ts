import type { Connection, Model } from "mongoose";
import pLimit from "p-limit";
import type { Logger } from "pino";
import { explainFailure } from "../explain-failure.ts";
import type { Firings } from "./firings.ts";
import { type IRunRecord, runModel } from "./run-model.ts";
import type { RunStarter } from "./run-starter.ts";
import { type IScheduleRecord, scheduleModel } from "./schedule-model.ts";
import { nextTimeOf } from "./schedules.ts";

export interface ISchedulerParts {
  connection: Connection;
  firings: Firings;
  starter: RunStarter;
  logger: Logger;
}

/** Many schedules share midnight, and must leave the database to people's own work too. */
const AT_ONCE = 4;

export class Scheduler {
  readonly #schedules: Model<IScheduleRecord>;
  readonly #parts: ISchedulerParts;

  constructor(parts: ISchedulerParts) {
    this.#schedules = scheduleModel(parts.connection);
    this.#parts = parts;
  }

  /** Fires what is due, and completes runs that were left half done. With nothing to do, it is one query. */
  async sweep(now: Date): Promise<void> {
    const { connection, starter, logger } = this.#parts;
    const stalledRuns = [{ $match: { retryAt: { $lte: now } } }, { $project: { retryAt: true } }];
    const found = await this.#schedules.aggregate<{ _id: string; retryAt?: Date }>([
      { $match: { nextAt: { $lte: now } } },
      { $project: { _id: true } },
      { $unionWith: { coll: runModel(connection).collection.name, pipeline: stalledRuns } },
    ]);
    const limit = pLimit(AT_ONCE);
    const duties = found.map(({ _id, retryAt }) =>
      limit(() => (retryAt ? starter.resume(_id, now) : this.#fireIfDue(_id, now))),
    );
    await Promise.all(duties.map((duty) => duty.catch((error) => explainFailure(error, logger))));
  }

  /** A paused schedule runs too, so that it can be tried. */
  async runNow(schedule: IScheduleRecord, now: Date): Promise<IRunRecord> {
    const { firings, starter } = this.#parts;
    return starter.start(schedule, await firings.record(schedule, { cause: "manual" }, now));
  }

  /** The run is stored before the schedule moves on, so a crash in between loses nothing. */
  async #fireIfDue(scheduleId: string, now: Date): Promise<void> {
    const { firings, starter } = this.#parts;
    const schedule = await this.#schedules.findOne({ _id: scheduleId, nextAt: { $lte: now } }).lean();
    if (!schedule?.nextAt) return;
    const dueAt = schedule.nextAt;
    const firing = { cause: "cron" as const, dueAt, keys: [`time ${dueAt.toISOString()}`] };
    const run = (await starter.isAllowed(schedule)) && (await firings.record(schedule, firing, now));
    // Counted from now, so that however many times were missed, they make one run.
    await this.#schedules.updateOne({ _id: scheduleId, nextAt: dueAt }, { nextAt: await nextTimeOf(schedule, now) });
    if (run) await starter.start(schedule, run);
  }
}
