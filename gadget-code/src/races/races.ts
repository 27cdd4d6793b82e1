import { randomUUID } from "node:crypto";
import {
  GadgetError,
  type IList,
  type INewRace,
  type IRace,
  type IRaceHead,
  type IRacePageQuery,
  type IScoreboard,
  RACE_LIMITS,
} from "@gadget/api";
import type { Connection, Model } from "mongoose";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import { nameFromPrompt } from "../chat-sessions/naming.ts";
import { newId } from "../ids.ts";
import { pageOf } from "../paging.ts";
import type { Projects } from "../projects/projects.ts";
import type { TurnStopper } from "../turns/turn-stopper.ts";
import type { RaceChores } from "./race-chores.ts";
import type { RaceEntries } from "./race-entries.ts";
import { type IRaceWithPrompt, NEWEST_FIRST, raceModel, toRaceHead } from "./race-model.ts";
import { scoresOf } from "./scoreboard.ts";

export interface IRacesParts {
  connection: Connection;
  projects: Projects;
  sessions: ChatSessions;
  entries: RaceEntries;
  chores: RaceChores;
  stopper: TurnStopper;
}

/** One prompt in several ordinary chat sessions, of which a person keeps one. */
export class Races {
  readonly #races: Model<IRaceWithPrompt>;
  readonly #parts: IRacesParts;

  constructor(parts: IRacesParts) {
    this.#races = raceModel(parts.connection);
    this.#parts = parts;
  }

  /** Whatever stands in the way of a repeated request, its own first copy perhaps, the answer is that copy. */
  async create(userId: string, projectId: string, input: INewRace): Promise<IRace> {
    const key = { user: userId, project: projectId, clientId: input.clientId ?? randomUUID() };
    let race: IRaceWithPrompt | null = await this.#races.findOne(key, "+prompt").lean();
    try {
      race ??= await this.#store(key, input);
    } catch (error) {
      race = await this.#races.findOne(key, "+prompt").lean();
      if (!race) throw error;
    }
    return this.#present(race);
  }

  async get(userId: string, raceId: string): Promise<IRace> {
    return this.#present(await this.#own(userId, raceId));
  }

  async list(userId: string, projectId: string, { cursor, limit }: IRacePageQuery): Promise<IList<IRaceHead>> {
    const { projects, chores } = this.#parts;
    await projects.own(userId, projectId);
    const found = await this.#races
      .find({ project: projectId, ...(cursor && { _id: { $lt: cursor } }) })
      .hint(NEWEST_FIRST)
      .sort({ _id: -1 })
      .limit(limit + 1)
      .lean();
    const { items, next } = pageOf(found, limit, ({ _id }) => _id);
    return { items: await Promise.all(items.map(async (race) => toRaceHead(await chores.doDue(race)))), next };
  }

  async scoreboard(userId: string, projectId: string): Promise<IScoreboard> {
    await this.#parts.projects.own(userId, projectId);
    const races = await this.#races
      .find({ project: projectId }, "entrants kept")
      .hint(NEWEST_FIRST)
      .sort({ _id: -1 })
      .limit(RACE_LIMITS.scoredRaces)
      .lean();
    return { raceCount: races.length, scores: scoresOf(races) };
  }

  async stop(userId: string, raceId: string): Promise<IRace> {
    const { entrants } = await this.get(userId, raceId);
    await Promise.all(entrants.map(({ turn }) => turn && this.#parts.stopper.stop({ _id: turn })));
    return this.get(userId, raceId);
  }

  async keep(userId: string, raceId: string, sessionId: string): Promise<IRace> {
    const { entrants, status } = await this.get(userId, raceId);
    if (!entrants.some(({ session, turn }) => session === sessionId && turn)) {
      throw new GadgetError("not_found", "No entrant of this race ran in that chat session. Keep one that did.");
    }
    // One that is archived has no files left to keep.
    if (status === "running" || status === "ended") await this.#parts.sessions.ownActive(userId, sessionId);
    return this.#decide(userId, raceId, sessionId);
  }

  discard(userId: string, raceId: string): Promise<IRace> {
    return this.#decide(userId, raceId, null);
  }

  async #store(key: Pick<IRaceWithPrompt, "user" | "project" | "clientId">, input: INewRace): Promise<IRaceWithPrompt> {
    const { prompt, mode, approvals } = input;
    const race: IRaceWithPrompt = {
      ...(await this.#parts.entries.admit(key.user, key.project, input)),
      ...{ _id: newId(), createdAt: new Date(), ...key, name: nameFromPrompt(prompt), prompt, mode, approvals },
      isDecided: false,
      kept: null,
      chores: ["start", "score"],
    };
    await this.#races.create(race);
    return race;
  }

  /** The first decision stands. Asking for the same one again is harmless. */
  async #decide(userId: string, raceId: string, kept: string | null): Promise<IRace> {
    await this.#races.updateOne(
      { _id: raceId, user: userId, isDecided: false },
      { isDecided: true, kept, $push: { chores: "archive" } },
    );
    const race = await this.get(userId, raceId);
    if (race.kept === kept) return race;
    const decision = race.kept ? "An entrant of this race was kept already" : "This race was discarded";
    throw new GadgetError("conflict", `${decision}. To try the prompt again, start a new race.`);
  }

  async #own(userId: string, raceId: string): Promise<IRaceWithPrompt> {
    const race = await this.#races.findOne({ _id: raceId, user: userId }, "+prompt").lean();
    if (race) return race;
    throw new GadgetError("not_found", "You have no race with this id. Its chat sessions may have been deleted.");
  }

  async #present(race: IRaceWithPrompt): Promise<IRace> {
    return { ...toRaceHead(await this.#parts.chores.doDue(race)), prompt: race.prompt };
  }
}
