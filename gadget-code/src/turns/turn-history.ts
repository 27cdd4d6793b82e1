import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import {
  answerOf,
  contextAfter,
  type IChatMessage,
  type IMark,
  type IPin,
  type ITurnEvent,
  type ITurnHistory,
  modelKey,
  notesOnPath,
  pathTo,
} from "@gadget/api";
import type { Connection, Model } from "mongoose";
import { type Blobs, blobFolders } from "../blobs/blobs.ts";
import { chatSessionModel, type IChatSessionWithNotes } from "../chat-sessions/chat-session-model.ts";
import { type IOutlinedTurn, outlineOf } from "../session-tree/turn-paths.ts";
import type { TurnLog } from "./turn-log.ts";
import { type ITurnRecord, turnModel } from "./turn-model.ts";

/** All that later turns need of a path's logs. */
interface IConversation {
  messages: IChatMessage[];
  learnedWindows: Record<string, number>;
  toldNotes: number;
}

interface ILoggedTurn extends Pick<ITurnRecord, "_id" | "position" | "prompt"> {
  events: ITurnEvent[];
}

const NOTHING_SAID: IConversation = { messages: [], learnedWindows: {}, toldNotes: 0 };

/**
 * Gathers what a drone needs to start or continue a turn. An ended log never changes, so the conversation after a
 * turn with a summary is stored, and the logs up to there are not read again.
 */
export class TurnHistory {
  readonly #turns: Model<ITurnRecord>;
  readonly #sessions: Model<IChatSessionWithNotes>;
  readonly #log: TurnLog;
  readonly #blobs: Blobs;

  constructor(connection: Connection, log: TurnLog, blobs: Blobs) {
    this.#turns = turnModel(connection);
    this.#sessions = chatSessionModel(connection);
    this.#log = log;
    this.#blobs = blobs;
  }

  async of(turn: ITurnRecord): Promise<ITurnHistory> {
    const [outline, stored, session, events] = await Promise.all([
      turn.parent ? outlineOf(this.#turns, turn.session) : [],
      turn.parent ? this.#blobs.list(blobFolders.conversations(turn.session)) : [],
      this.#sessions.findById(turn.session, "notes marks").lean(),
      this.#log.read(turn),
    ]);
    const ancestors = pathTo(outline, turn.parent);
    const [{ messages, learnedWindows, toldNotes }, pins] = await Promise.all([
      this.#conversationOf(turn.session, ancestors, new Set(stored.map(({ name }) => name))),
      this.#pinsOf(turn.session, ancestors, session?.marks ?? []),
    ]);
    const notes = notesOnPath(session?.notes ?? [], [...ancestors, turn]);
    return {
      prompt: turn.prompt,
      attachments: turn.attachments,
      earlierMessages: messages,
      learnedWindows,
      notes: notes.slice(toldNotes).map((note) => note.text),
      pins,
      events,
    };
  }

  async #conversationOf(sessionId: string, path: IOutlinedTurn[], stored: Set<string>): Promise<IConversation> {
    const folder = blobFolders.conversations(sessionId);
    const ids = path.map(({ _id }) => _id);
    const storedId = ids.findLast((id) => stored.has(id));
    const [start, turns] = await Promise.all([
      storedId ? this.#blobs.open(folder, storedId).then(({ stream }) => json(stream)) : NOTHING_SAID,
      this.#read(sessionId, storedId ? ids.slice(ids.indexOf(storedId) + 1) : ids),
    ]);
    const summarized = turns.findLast(hasEndedWithSummary);
    const cut = summarized ? turns.indexOf(summarized) + 1 : 0;
    const upToSummary = extend(start as IConversation, turns.slice(0, cut));
    if (summarized)
      await this.#blobs.put(folder, summarized._id, Readable.from([Buffer.from(JSON.stringify(upToSummary))]));
    return extend(upToSummary, turns.slice(cut));
  }

  /** In the order of pinning. A message on another branch does not count. */
  async #pinsOf(sessionId: string, path: IOutlinedTurn[], marks: IMark[]): Promise<IPin[]> {
    const pins = marks.filter(({ kind }) => kind !== "bookmark");
    const targets = new Set(pins.map(({ target }) => target));
    const ids = path.map(({ _id }) => _id).filter((id) => targets.has(id));
    const turns = await this.#read(sessionId, ids);
    return pins.flatMap(({ kind, target }): IPin | [] => {
      if (kind === "file") return { kind, path: target };
      const turn = turns.find(({ _id }) => _id === target);
      const text = turn && (kind === "prompt" ? turn.prompt : answerOf(turn.prompt, turn.events));
      return text ? { kind: kind === "prompt" ? kind : "answer", position: turn.position, text } : [];
    });
  }

  /** Oldest first. */
  async #read(sessionId: string, ids: string[]): Promise<ILoggedTurn[]> {
    if (ids.length === 0) return [];
    const [turns, logs] = await Promise.all([
      this.#turns.find({ _id: { $in: ids } }, "position prompt").lean(),
      this.#log.readMany(sessionId, ids),
    ]);
    return turns.map((turn) => ({ ...turn, events: logs.get(turn._id) ?? [] })).sort((a, b) => a.position - b.position);
  }
}

function hasEndedWithSummary({ events }: ILoggedTurn): boolean {
  const hasSummary = events.some((event) => event.type === "compacted" && !event.agent && event.summary !== undefined);
  return hasSummary && events.at(-1)?.type === "workOrderComplete";
}

function extend(before: IConversation, turns: ILoggedTurn[]): IConversation {
  const lessons = turns.flatMap(({ events }) => events.filter((event) => event.type === "windowLearned"));
  const told = turns.flatMap(({ events }) => events.find((event) => event.type === "turnStarted")?.notes ?? []);
  return {
    messages: contextAfter(before.messages, turns),
    learnedWindows: {
      ...before.learnedWindows,
      ...Object.fromEntries(lessons.map(({ model, tokens }) => [modelKey(model), tokens])),
    },
    toldNotes: before.toldNotes + told.length,
  };
}
