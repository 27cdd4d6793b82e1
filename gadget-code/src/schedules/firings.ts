// A firing is stored as a run before anything is done about it. Two unique indexes decide every race between web nodes:
// one gives a due time or a delivery a single run, and the other gives an open run one of its schedule's few slots.
import { SCHEDULE_LIMITS } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import { isDuplicateKey } from "../database/errors.ts";
import { newId } from "../ids.ts";
import type { Signals } from "../sockets/signals.ts";
import { type ITurnRecord, turnModel } from "../turns/turn-model.ts";
import { expiryOf, type IRunRecord, runModel } from "./run-model.ts";
import { retryTimeOf } from "./run-starter.ts";
import type { IScheduleRecord } from "./schedule-model.ts";

export type IFiring = Pick<IRunRecord, "cause" | "keys" | "dueAt" | "event" | "payload">;

export class Firings {
  readonly #runs: Model<IRunRecord>;
  readonly #turns: Model<ITurnRecord>;

  constructor(
    connection: Connection,
    private readonly signals: Signals,
  ) {
    this.#runs = runModel(connection);
    this.#turns = turnModel(connection);
  }

  async hasFired(scheduleId: string, keys: string[]): Promise<boolean> {
    const known = { schedule: scheduleId, keys: { $exists: true, $in: keys } };
    return (await this.#runs.exists(known).hint({ schedule: 1, keys: 1 })) !== null;
  }

  /** Stores a run that is starting or skipped. Undefined when the firing has one already. */
  record(schedule: IScheduleRecord, firing: { cause: "manual" }, now: Date): Promise<IRunRecord>;
  record(schedule: IScheduleRecord, firing: IFiring, now: Date): Promise<IRunRecord | undefined>;
  async record(schedule: IScheduleRecord, firing: IFiring, now: Date): Promise<IRunRecord | undefined> {
    for (;;) {
      const run = newRun(schedule, firing, await this.#openRunsOf(schedule._id), now);
      // After the look at the open runs, one of which may be this firing's own.
      if (firing.keys && (await this.hasFired(schedule._id, firing.keys))) return undefined;
      try {
        await this.#runs.create(run);
        this.signals.changed(schedule.user, { kind: "schedules" });
        return run;
      } catch (error) {
        if (!isDuplicateKey(error)) throw error;
      }
    }
  }

  /** Frees the slots of the rest. */
  async #openRunsOf(scheduleId: string): Promise<IRunRecord[]> {
    const holders = await this.#runs
      .find({ schedule: scheduleId, slot: { $exists: true } })
      .hint({ schedule: 1, slot: 1 })
      .lean();
    const turnIds = holders.flatMap(({ turn }) => turn ?? []);
    const openTurns = await this.#turns.distinct("_id", { _id: { $in: turnIds }, isOpen: true });
    const ended = holders.filter(({ turn }) => turn && !openTurns.includes(turn));
    if (ended.length > 0) {
      await this.#runs.updateMany({ _id: { $in: ended.map(({ _id }) => _id) } }, { $unset: { slot: true } });
    }
    return holders.filter((run) => !ended.includes(run));
  }
}

function newRun(schedule: IScheduleRecord, firing: IFiring, open: IRunRecord[], now: Date): IRunRecord {
  const { payload, keys, ...facts } = firing;
  const isDelivery = firing.cause === "webhook";
  const slots = schedule.trigger.kind === "webhook" ? SCHEDULE_LIMITS.openWebhookRuns : 1;
  const run = {
    _id: newId(),
    createdAt: now,
    schedule: schedule._id,
    project: schedule.project,
    session: newId(),
    attempts: 1,
    ...facts,
  };
  if (open.length >= slots) {
    const reason = slots === 1 ? "The last run was still open." : `${slots} runs were still open, which is the limit.`;
    // A delivery that started nothing may be sent again.
    const skip = { reason, blockedBy: open[0]?.session, keys: isDelivery ? undefined : keys };
    return { ...run, ...skip, state: "skipped", expiresAt: expiryOf(now) };
  }
  let slot = 0;
  while (open.some((other) => other.slot === slot)) slot++;
  // A signature never expires, so neither may the memory of its delivery.
  const expiresAt = isDelivery ? undefined : expiryOf(now);
  return { ...run, state: "starting", keys, slot, payload, retryAt: retryTimeOf(now), expiresAt };
}
