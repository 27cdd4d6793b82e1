// A schedule makes chat sessions whether or not anyone looks at them, so the older ones must not keep all that they hold.
import { hasCode, SCHEDULE_LIMITS } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import { chatSessionModel, type IChatSessionWithNotes } from "../chat-sessions/chat-session-model.ts";
import type { Housekeeping } from "../housekeeping/housekeeping.ts";
import type { IScheduleRecord } from "./schedule-model.ts";

/** A webhook's sender is waiting. Each run adds only one, so the rest follow with the next. */
const ARCHIVED_AT_ONCE = 20;

export class OldRuns {
  readonly #sessions: Model<IChatSessionWithNotes>;

  constructor(
    connection: Connection,
    private readonly housekeeping: Housekeeping,
  ) {
    this.#sessions = chatSessionModel(connection);
  }

  /** Marks the runs whose checkouts a drone may drop, and archives those of them that were read and hold no work. */
  async retire({ _id: schedule, project, user }: IScheduleRecord): Promise<void> {
    // One that a person went on with is theirs.
    const runs = { project, status: "active", schedule, "stats.turnCount": { $lte: 1 } } as const;
    const older = await this.#sessions
      .find({ ...runs, isOldRun: { $ne: true } }, "_id")
      .sort({ lastActiveAt: -1, _id: -1 })
      .skip(SCHEDULE_LIMITS.keptRuns)
      .lean();
    for (const { _id } of older) await this.#sessions.updateOne({ _id }, { isOldRun: true });

    const spent = await this.#sessions
      .find({ ...runs, isOldRun: true, unread: null, "checkpoint.unshippedFiles": { $not: { $gt: 0 } } }, "_id")
      .sort({ lastActiveAt: -1, _id: -1 })
      .limit(ARCHIVED_AT_ONCE)
      .lean();
    for (const { _id } of spent) await this.housekeeping.archiveSession(user, _id, false).catch(ignoreRefusal);
  }
}

function ignoreRefusal(error: unknown): void {
  if (!hasCode(error, "unshipped_work", "not_found")) throw error;
}
