import { extendContext, type IChatMessage, type ITurnHistory, modelKey } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import type { TurnLog } from "./turn-log.ts";
import { type ITurnRecord, turnModel } from "./turn-model.ts";

/** Gathers what a drone needs to start or continue a turn. */
export class TurnHistory {
  readonly #turns: Model<ITurnRecord>;
  readonly #sessions: ChatSessions;
  readonly #log: TurnLog;

  constructor(connection: Connection, sessions: ChatSessions, log: TurnLog) {
    this.#turns = turnModel(connection);
    this.#sessions = sessions;
    this.#log = log;
  }

  async of(turn: ITurnRecord): Promise<ITurnHistory> {
    const [ancestors, notes] = await Promise.all([
      this.#ancestorsOf(turn),
      this.#sessions.notes(turn.user, turn.session),
    ]);
    const logs = await this.#log.readMany(turn.session, [...ancestors.map(({ _id }) => _id), turn._id]);
    const earlier = ancestors.map((ancestor) => ({ ...ancestor, events: logs.get(ancestor._id) ?? [] }));
    const toldNotes = earlier.flatMap(
      ({ events }) => events.find((event) => event.type === "turnStarted")?.notes ?? [],
    );
    const lessons = earlier.flatMap(({ events }) => events.filter((event) => event.type === "windowLearned"));
    return {
      prompt: turn.prompt,
      attachments: turn.attachments,
      earlierMessages: earlier.reduce<IChatMessage[]>(
        (messages, { prompt, events }) => extendContext(messages, prompt, events),
        [],
      ),
      learnedWindows: Object.fromEntries(lessons.map(({ model, tokens }) => [modelKey(model), tokens])),
      notes: notes.slice(toldNotes.length).map((note) => note.text),
      events: logs.get(turn._id) ?? [],
    };
  }

  /** Oldest first. */
  async #ancestorsOf(turn: ITurnRecord): Promise<ITurnRecord[]> {
    if (!turn.parent) return [];
    const earlier = await this.#turns
      .find({ session: turn.session, position: { $lt: turn.position } })
      .sort({ position: -1 })
      .lean();
    const ancestors: ITurnRecord[] = [];
    for (const candidate of earlier) {
      if (candidate._id === (ancestors.at(-1) ?? turn).parent) ancestors.push(candidate);
    }
    return ancestors.reverse();
  }
}
