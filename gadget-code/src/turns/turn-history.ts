import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import {
  answerOf,
  contextAfter,
  type IChatMessage,
  type IMark,
  type IPin,
  type ITreeNode,
  type ITurnEvent,
  type ITurnHistory,
  modelKey,
  notesOnPath,
  pathTo,
} from "@gadget/api";
import { LRUCache } from "lru-cache";
import type { Connection, Model } from "mongoose";
import { blobFolders } from "../blobs/blob-folders.ts";
import type { Blobs } from "../blobs/blobs.ts";
import { chatSessionModel, type IChatSessionWithNotes } from "../chat-sessions/chat-session-model.ts";
import { outlineOf } from "../session-tree/turn-paths.ts";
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

/** What lies before a turn. */
interface IPast {
  path: ITreeNode[];
  conversation: IConversation;
}

interface IStartedTurn {
  turn: ITreeNode & Pick<ITurnRecord, "prompt">;
  past: IPast;
}

type INotesAndMarks = Pick<IChatSessionWithNotes, "notes" | "marks">;

const NOTHING_SAID: IConversation = { messages: [], learnedWindows: {}, toldNotes: 0 };
const REMEMBERED_CHARACTERS = 16_000_000;
/** What a message or a turn is taken to hold besides its text. */
const FRAME_CHARACTERS = 100;

/**
 * Gathers what a drone needs to start or continue a turn. An ended log never changes. So the conversation after a turn
 * with a summary is stored, and that before a recent turn is remembered, and the logs up to there are not read again.
 */
export class TurnHistory {
  readonly #turns: Model<ITurnRecord>;
  readonly #sessions: Model<IChatSessionWithNotes>;
  readonly #log: TurnLog;
  readonly #blobs: Blobs;
  readonly #started = new LRUCache<string, IStartedTurn>({
    maxSize: REMEMBERED_CHARACTERS,
    sizeCalculation: ({ turn, past }) =>
      sizeOfHistory({ prompt: turn.prompt, earlierMessages: past.conversation.messages }) +
      past.path.length * FRAME_CHARACTERS,
  });

  constructor(connection: Connection, log: TurnLog, blobs: Blobs) {
    this.#turns = turnModel(connection);
    this.#sessions = chatSessionModel(connection);
    this.#log = log;
    this.#blobs = blobs;
  }

  async of(turn: ITurnRecord): Promise<ITurnHistory> {
    const [session, events] = await Promise.all([
      this.#sessions.findById(turn.session, "notes marks").lean(),
      this.#log.read(turn),
    ]);
    return { ...(await this.ofUnstarted(turn, session ?? { notes: [] })), events };
  }

  async ofUnstarted(turn: ITurnRecord, session: INotesAndMarks): Promise<ITurnHistory> {
    const { _id, parent, position, prompt } = turn;
    const past = this.#started.get(_id)?.past ?? (await this.#pastOf(turn));
    // While a turn waits, the one before it may still be running.
    if (turn.status !== "queued") this.#started.set(_id, { turn: { _id, parent, position, prompt }, past });
    const { messages, learnedWindows, toldNotes } = past.conversation;
    const pins = await this.#pinsOf(turn.session, past.path, session.marks ?? []);
    const notes = notesOnPath(session.notes ?? [], [...past.path, turn]);
    return {
      prompt: turn.prompt,
      attachments: turn.attachments,
      earlierMessages: messages,
      learnedWindows,
      notes: notes.slice(toldNotes).map((note) => note.text),
      pins,
      events: [],
    };
  }

  async #pastOf({ session, parent }: ITurnRecord): Promise<IPast> {
    if (!parent) return { path: [], conversation: NOTHING_SAID };
    const started = this.#started.get(parent);
    if (!started) return this.#readPast(session, parent);
    const {
      turn: { prompt, ...node },
      past,
    } = started;
    const events = await this.#log.read({ _id: parent, session });
    this.#started.delete(parent);
    const conversation = await this.#extend(session, past.conversation, [{ ...node, prompt, events }]);
    return { path: [...past.path, node], conversation };
  }

  async #readPast(sessionId: string, parent: string): Promise<IPast> {
    const folder = blobFolders.conversations(sessionId);
    const [outline, entries] = await Promise.all([outlineOf(this.#turns, sessionId), this.#blobs.list(folder)]);
    const stored = new Set(entries.map(({ name }) => name));
    const path = pathTo(outline, parent);
    const ids = path.map(({ _id }) => _id);
    const storedId = ids.findLast((id) => stored.has(id));
    const [start, turns] = await Promise.all([
      storedId ? this.#blobs.open(folder, storedId).then(({ stream }) => json(stream)) : NOTHING_SAID,
      this.#read(sessionId, storedId ? ids.slice(ids.indexOf(storedId) + 1) : ids),
    ]);
    return { path, conversation: await this.#extend(sessionId, start as IConversation, turns) };
  }

  /** Stores the conversation as it stands after the last summary among these turns. */
  async #extend(sessionId: string, start: IConversation, turns: ILoggedTurn[]): Promise<IConversation> {
    const folder = blobFolders.conversations(sessionId);
    const summarized = turns.findLast(hasEndedWithSummary);
    const cut = summarized ? turns.indexOf(summarized) + 1 : 0;
    const upToSummary = extend(start, turns.slice(0, cut));
    if (summarized)
      await this.#blobs.put(folder, summarized._id, Readable.from([Buffer.from(JSON.stringify(upToSummary))]));
    return extend(upToSummary, turns.slice(cut));
  }

  /** In the order of pinning. A message on another branch does not count. */
  async #pinsOf(sessionId: string, path: ITreeNode[], marks: IMark[]): Promise<IPin[]> {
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

/** Roughly, in characters. */
export function sizeOfHistory({ prompt, earlierMessages }: Pick<ITurnHistory, "prompt" | "earlierMessages">): number {
  return earlierMessages.reduce((sum, message) => sum + sizeOfMessage(message), FRAME_CHARACTERS + prompt.length);
}

function sizeOfMessage(message: IChatMessage): number {
  const size = FRAME_CHARACTERS + message.content.length;
  if (message.role !== "assistant") return size;
  return size + JSON.stringify([message.thinking, message.toolCalls, message.providerData]).length;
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
