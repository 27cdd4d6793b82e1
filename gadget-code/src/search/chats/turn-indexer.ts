// Makes passages of ended turns. The write that ends a turn marks it, and the mark goes only once they are stored.
import { extendContext, type ITurnEvent } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import type { Logger } from "pino";
import { isDatabaseOutage } from "../../database/errors.ts";
import type { TurnLog } from "../../turns/turn-log.ts";
import { type ITurnRecord, turnModel } from "../../turns/turn-model.ts";
import { cutPassages } from "../cut-passages.ts";
import type { ISourceText, Passages } from "../passages.ts";

interface ITurnIndexerParts {
  connection: Connection;
  log: TurnLog;
  passages: Passages;
  logger: Logger;
}

const TURNS_AT_ONCE = 10;
const TURNS_BEFORE_A_SEARCH = 50;
/** Of a prompt, of an answer, and of the list of changed files. */
const MOST_CHARACTERS = 100_000;

export class TurnIndexer {
  readonly #turns: Model<ITurnRecord>;

  constructor(private readonly parts: ITurnIndexerParts) {
    this.#turns = turnModel(parts.connection);
  }

  async indexAllDue(stopped: AbortSignal): Promise<void> {
    while (!stopped.aborted && (await this.#indexSome({}, TURNS_AT_ONCE)) === TURNS_AT_ONCE);
  }

  /** So that a search finds what has just ended. A long backlog, as after an import, is left to the sweeper. */
  async catchUp(user: string): Promise<void> {
    await this.#indexSome({ user }, TURNS_BEFORE_A_SEARCH);
  }

  /** A user's newest go first. */
  async #indexSome(filter: { user?: string }, most: number): Promise<number> {
    const { passages } = this.parts;
    const turns = await this.#turns
      .find({ isIndexDue: true, ...filter })
      .hint({ isIndexDue: 1, user: 1, createdAt: 1 })
      .sort({ user: -1, createdAt: -1 })
      .limit(most)
      .lean();
    if (turns.length === 0) return 0;
    const texts: ISourceText[] = [];
    for (const turn of turns) texts.push(await this.#read(turn));
    await passages.put(texts);
    const these = { _id: { $in: turns.map(({ _id }) => _id) } };
    const { matchedCount } = await this.#turns.updateMany(these, { $unset: { isIndexDue: true } });
    // A deletion takes turns before passages. So it either takes these passages too, or shows here.
    if (matchedCount < turns.length) {
      const left = await this.#turns.distinct("_id", these);
      await passages.remove(texts.filter(({ source }) => !left.includes(source)));
    }
    return turns.length;
  }

  /** A damaged log must not hold up the turns behind it. Its prompt can still be found. */
  async #read(turn: ITurnRecord): Promise<ISourceText> {
    try {
      return textOf(turn, await this.parts.log.read(turn));
    } catch (error) {
      if (isDatabaseOutage(error)) throw error;
      this.parts.logger.warn({ err: error, turn: turn._id }, "A turn's answer cannot be read for search");
      return textOf(turn, []);
    }
  }
}

function textOf(turn: ITurnRecord, events: ITurnEvent[]): ISourceText {
  const { _id, user, project, session, prompt } = turn;
  // Not through a transcript, whose cost grows with the square of a log that anyone can import.
  const uncompacted = events.filter(({ type }) => type !== "compacted");
  const response = extendContext([], prompt, uncompacted)
    .flatMap(({ role, content }) => (role === "assistant" && content ? content : []))
    .join("\n\n");
  const paths = events.findLast((event) => event.type === "filesChanged")?.files.map(({ path }) => path) ?? [];
  // As one text, so that words from a prompt and from its answer can meet in a passage.
  const parts = [prompt, response, paths.join("\n")].map((part) => part.slice(0, MOST_CHARACTERS).trim());
  const passages = cutPassages(parts.filter(Boolean).join("\n\n").toWellFormed()).map(({ text }) => ({ text }));
  return { user, project, kind: "turn", source: _id, session, passages };
}
