import type { ISearchHit } from "@gadget/api";
import { LRUCache } from "lru-cache";
import type { Connection, Model } from "mongoose";
import {
  chatSessionModel,
  type IChatSessionRecord,
  type IChatSessionWithNotes,
} from "../../chat-sessions/chat-session-model.ts";
import { type ITurnRecord, turnModel } from "../../turns/turn-model.ts";
import type { Passages } from "../passages.ts";
import { holds, type IQuery, parseQuery } from "../text/query.ts";
import { snippetOf } from "../text/snippet.ts";
import { type ISearched, indexFieldsOf } from "../text/words.ts";
import type { TurnIndexer } from "./turn-indexer.ts";

export interface IChatQuery {
  user: string;
  text: string;
  /** Its last word may be unfinished. */
  isBeingTyped?: boolean;
  /** Absent for all of the user's. */
  project?: string;
  exceptSession?: string;
  limit: number;
}

/** A turn, with its best passage. */
export interface IFoundTurn {
  session: IFoundSession;
  turnId: string;
  createdAt: Date;
  text: string;
}

type IFoundSession = Pick<IChatSessionRecord, "_id" | "project" | "name" | "status" | "lastActiveAt">;

const SESSION_FIELDS = "project name status lastActiveAt";
const NOT_DELETED = { $in: ["active", "archived"] } as const;
/** A turn may fill several places with its passages, and again in each fork. */
const PASSAGES_A_HIT = 5;
const SEARCHED_NAMES = 2000;
const HITS_BY_NAME = 5;

/** Searches one user's chat sessions. */
export class ChatSearch {
  readonly #sessions: Model<IChatSessionWithNotes>;
  readonly #turns: Model<ITurnRecord>;
  readonly #names = new LRUCache<string, ISearched>({
    max: 2 * SEARCHED_NAMES,
    memoMethod: (name) => indexFieldsOf(name, true),
  });

  constructor(private readonly parts: { connection: Connection; passages: Passages; indexer: TurnIndexer }) {
    this.#sessions = chatSessionModel(parts.connection);
    this.#turns = turnModel(parts.connection);
  }

  /** Chat sessions whose name matches lead, each at its best turn if one matches too. */
  async search(request: IChatQuery): Promise<ISearchHit[]> {
    const query = parseQuery(request.text, request.isBeingTyped ?? false);
    if (query.words.length === 0) return [];
    const [named, turns] = await Promise.all([this.#findByName(request, query), this.findTurns(request)]);
    const leading = named.map((session) => turns.find((turn) => turn.session._id === session._id) ?? { session });
    return [...new Set([...leading, ...turns])].slice(0, request.limit).map((found) => hitOf(found, query));
  }

  /** Best first. A turn that forks have copied comes once, from the oldest chat session that still has it. */
  async findTurns({ project, limit, ...query }: IChatQuery): Promise<IFoundTurn[]> {
    await this.parts.indexer.catchUp(query.user);
    const passages = await this.parts.passages.find({
      ...query,
      kinds: ["turn"],
      projects: project ? [project] : undefined,
      limit: limit * PASSAGES_A_HIT,
    });
    if (passages.length === 0) return [];
    const sessionIds = passages.flatMap(({ session }) => session ?? []);
    const [turns, sessions] = await Promise.all([
      this.#turns.find({ _id: { $in: passages.map(({ source }) => source) } }, "createdAt clientId steeredInto").lean(),
      this.#sessions.find({ _id: { $in: sessionIds }, status: NOT_DELETED }, SESSION_FIELDS).lean(),
    ]);
    const found = new Map<string, IFoundTurn>();
    for (const { source, session: sessionId, text } of passages) {
      const turn = turns.find(({ _id }) => _id === source);
      const session = sessions.find(({ _id }) => _id === sessionId);
      if (!turn || !session) continue;
      const { _id, createdAt, clientId, steeredInto } = turn;
      const original = `${createdAt.getTime()} ${clientId}`;
      const before = found.get(original);
      if (before && before.session._id <= session._id) continue;
      found.set(original, { session, turnId: steeredInto ?? _id, createdAt, text: before?.text ?? text });
    }
    return [...found.values()].slice(0, limit);
  }

  /** Names are read as they are now, since they change in many ways. */
  async #findByName({ user, project }: IChatQuery, { words }: IQuery): Promise<IFoundSession[]> {
    const sessions = await this.#sessions
      .find({ user, status: NOT_DELETED, ...(project && { project }) }, SESSION_FIELDS, { batchSize: SEARCHED_NAMES })
      .sort({ lastActiveAt: -1 })
      .limit(SEARCHED_NAMES)
      .lean();
    return sessions
      .filter(({ name }) => words.every((word) => holds(this.#names.memo(name), word)))
      .slice(0, HITS_BY_NAME);
  }
}

function hitOf(found: Partial<IFoundTurn> & Pick<IFoundTurn, "session">, query: IQuery): ISearchHit {
  const { session, turnId = null, createdAt = session.lastActiveAt, text = "" } = found;
  return {
    sessionId: session._id,
    projectId: session.project,
    turnId,
    name: session.name,
    isArchived: session.status === "archived",
    time: createdAt.toISOString(),
    ...snippetOf(text, query),
  };
}
