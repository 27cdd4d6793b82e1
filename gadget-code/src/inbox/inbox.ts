import type { IInboxItem, IInboxReading } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import { chatSessionModel, type IChatSessionWithNotes } from "../chat-sessions/chat-session-model.ts";
import { type IScheduleRecord, scheduleModel } from "../schedules/schedule-model.ts";
import type { Signals } from "../sockets/signals.ts";

const MOST_LISTED = 100;

/** A chat session or a schedule carries its own unread outcome, which leaves the inbox when it goes. */
export class Inbox {
  readonly #sessions: Model<IChatSessionWithNotes>;
  readonly #schedules: Model<IScheduleRecord>;

  constructor(
    connection: Connection,
    private readonly signals: Signals,
  ) {
    this.#sessions = chatSessionModel(connection);
    this.#schedules = scheduleModel(connection);
  }

  async list(userId: string): Promise<IInboxItem[]> {
    const items = (await Promise.all([this.#endedTurns(userId), this.#unstartedRuns(userId)])).flat();
    return items.sort((a, b) => Date.parse(b.endedAt) - Date.parse(a.endedAt)).slice(0, MOST_LISTED);
  }

  async markRead(userId: string, { through, sessionId, scheduleId }: IInboxReading): Promise<void> {
    const ids = [sessionId, scheduleId].filter((id) => id !== undefined);
    const seen = {
      user: userId,
      "unread.endedAt": { $exists: true, $lte: new Date(through) },
      ...(ids.length > 0 && { _id: { $in: ids } }),
    };
    const read = { $unset: { unread: true } };
    const results = await Promise.all([this.#sessions.updateMany(seen, read), this.#schedules.updateMany(seen, read)]);
    if (results.some(({ modifiedCount }) => modifiedCount > 0)) this.signals.changed(userId, { kind: "inbox" });
  }

  async #endedTurns(userId: string): Promise<IInboxItem[]> {
    const sessions = await this.#sessions
      .find({ user: userId, status: "active", "unread.endedAt": { $exists: true } }, "project name unread")
      .sort({ "unread.endedAt": -1 })
      .limit(MOST_LISTED)
      .lean();
    return sessions.flatMap(({ _id, project, name, unread }) =>
      unread ? { ...unread, session: _id, project, name, endedAt: unread.endedAt.toISOString() } : [],
    );
  }

  async #unstartedRuns(userId: string): Promise<IInboxItem[]> {
    const schedules = await this.#schedules
      .find({ user: userId, "unread.endedAt": { $exists: true } }, "project name unread")
      .sort({ "unread.endedAt": -1 })
      .limit(MOST_LISTED)
      .lean();
    return schedules.flatMap(({ _id, project, name, unread }) => {
      if (!unread) return [];
      const outcome = { status: "error" as const, error: unread.error, files: [], fileCount: 0 };
      return { schedule: _id, project, name, endedAt: unread.endedAt.toISOString(), ...outcome };
    });
  }
}
