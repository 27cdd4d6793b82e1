import type { IInboxItem, IInboxReading } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import { chatSessionModel, type IChatSessionWithNotes } from "../chat-sessions/chat-session-model.ts";
import type { Signals } from "../sockets/signals.ts";

const MOST_LISTED = 100;

/** A chat session carries its own unread outcome, so archiving or deleting it takes that out of the inbox too. */
export class Inbox {
  readonly #sessions: Model<IChatSessionWithNotes>;

  constructor(
    connection: Connection,
    private readonly signals: Signals,
  ) {
    this.#sessions = chatSessionModel(connection);
  }

  async list(userId: string): Promise<IInboxItem[]> {
    const sessions = await this.#sessions
      .find({ user: userId, status: "active", "unread.endedAt": { $exists: true } }, "project name unread")
      .sort({ "unread.endedAt": -1 })
      .limit(MOST_LISTED)
      .lean();
    return sessions.flatMap(({ _id, project, name, unread }) =>
      unread ? { ...unread, session: _id, project, name, endedAt: unread.endedAt.toISOString() } : [],
    );
  }

  async markRead(userId: string, { through, sessionId }: IInboxReading): Promise<void> {
    const seen = { "unread.endedAt": { $exists: true, $lte: new Date(through) }, ...(sessionId && { _id: sessionId }) };
    const { modifiedCount } = await this.#sessions.updateMany({ user: userId, ...seen }, { $unset: { unread: true } });
    if (modifiedCount > 0) this.signals.changed(userId, { kind: "inbox" });
  }
}
