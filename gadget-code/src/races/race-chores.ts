// A race is stored first, with its chores, and its chat sessions are then brought into line with it. A chore is harmless
// to repeat, and stays listed until it is done. So whatever a crash cuts short, the next reader or sweep completes.
import { entrantLetter, GadgetError, hasCode, type IEntrant } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import { branchFor, nameFromPrompt } from "../chat-sessions/naming.ts";
import { isDuplicateKey } from "../database/errors.ts";
import type { Housekeeping } from "../housekeeping/housekeeping.ts";
import type { Providers } from "../providers/providers.ts";
import type { Signals } from "../sockets/signals.ts";
import type { Submissions } from "../turns/submissions.ts";
import type { TurnLog } from "../turns/turn-log.ts";
import { type ITurnRecord, turnModel } from "../turns/turn-model.ts";
import { resultOf } from "./entrant-result.ts";
import {
  CHORES,
  type Chore,
  type IEntrantRecord,
  type IRaceRecord,
  type IRaceWithPrompt,
  raceModel,
} from "./race-model.ts";

export interface IRaceChoresParts {
  connection: Connection;
  providers: Providers;
  sessions: ChatSessions;
  submissions: Submissions;
  log: TurnLog;
  housekeeping: Housekeeping;
  signals: Signals;
}

export class RaceChores {
  readonly #races: Model<IRaceWithPrompt>;
  readonly #turns: Model<ITurnRecord>;
  readonly #parts: IRaceChoresParts;

  constructor(parts: IRaceChoresParts) {
    this.#races = raceModel(parts.connection);
    this.#turns = turnModel(parts.connection);
    this.#parts = parts;
  }

  async doAllDue(): Promise<void> {
    const due = await this.#races.find({ chores: { $in: CHORES } }).lean();
    await Promise.all(due.map((race) => this.doDue(race)));
  }

  /** Returns the race as it then is. */
  async doDue(stored: IRaceRecord): Promise<IRaceRecord> {
    let race = stored;
    if (race.chores.includes("start")) race = await this.#start(race);
    if (race.chores.includes("archive")) race = await this.#archive(race);
    if (race.chores.includes("score")) race = await this.#score(race);
    if (race !== stored) this.#parts.signals.changed(race.user, { kind: "races" });
    return race;
  }

  async #start(race: IRaceRecord): Promise<IRaceRecord> {
    const stored = await this.#races.findById(race._id, "prompt").lean();
    if (!stored) return race;
    const start = async (entrant: IEntrantRecord): Promise<void> => {
      const outcome = await this.#enter(race, entrant, stored.prompt).catch(problemOf);
      await this.#note(race, entrant, outcome, { turn: { $exists: false } });
    };
    const waiting = race.entrants.filter(({ turn, problem }) => !turn && !problem);
    await Promise.all(waiting.filter(({ drone }) => drone).map(start));
    // Last, or one that any drone may take could get the slot that was meant for another.
    for (const entrant of waiting.filter(({ drone }) => !drone)) await start(entrant);
    return this.#finish(race, "start");
  }

  async #enter(race: IRaceRecord, entrant: IEntrantRecord, prompt: string): Promise<Partial<IEntrant>> {
    const { sessions, submissions } = this.#parts;
    const { user, project: projectId, mode, approvals } = race;
    const { session: _id, provider: providerId, llm: selectedModel, drone } = entrant;
    const input = { projectId, providerId, selectedModel, mode, approvals, name: sessionNameOf(race, entrant) };
    const preset = { _id, race: race._id, branch: branchFor(_id, race.name), drone, ...race.base };
    await sessions.create(user, input, preset).catch((error) => isDuplicateKey(error) || Promise.reject(error));
    return { turn: (await submissions.submit(user, _id, { prompt, clientId: race._id })).turn._id };
  }

  async #archive(race: IRaceRecord): Promise<IRaceRecord> {
    const { sessions, housekeeping } = this.#parts;
    await Promise.all(
      race.entrants.map((entrant) => {
        if (entrant.session !== race.kept) {
          return housekeeping.archiveSession(race.user, entrant.session, true).catch(ignoreMissing);
        }
        // It has no rivals to be told from now. A name that a person gave it stays.
        const unchanged = { name: sessionNameOf(race, entrant) };
        return sessions.change({ _id: entrant.session, user: race.user }, { name: race.name }, unchanged);
      }),
    );
    return this.#finish(race, "archive");
  }

  async #score(race: IRaceRecord): Promise<IRaceRecord> {
    const { providers, log } = this.#parts;
    const awaited = race.entrants.filter(({ turn, result }) => turn && !result);
    const turns = await this.#turns.find({ _id: { $in: awaited.flatMap(({ turn }) => turn ?? []) } }, "-prompt").lean();
    const ended = turns.filter(({ isOpen }) => !isOpen);
    for (const turn of ended) {
      const provider = (await providers.listFor(race.user)).find(({ _id }) => _id === turn.provider);
      const model = provider?.models.find(({ id }) => id === turn.llm);
      const result = resultOf(turn, await log.read(turn), model);
      await this.#note(race, turn, { result }, { result: { $exists: false } });
    }
    if (ended.length === turns.length) return this.#finish(race, "score");
    return ended.length > 0 ? ((await this.#races.findById(race._id).lean()) ?? race) : race;
  }

  async #note(
    { _id }: IRaceRecord,
    { session }: { session: string },
    fields: Partial<IEntrant>,
    condition: object,
  ): Promise<void> {
    const $set = Object.fromEntries(Object.entries(fields).map(([name, value]) => [`entrants.$.${name}`, value]));
    const entrants = { $elemMatch: { session, ...condition } };
    await this.#races.collection.updateOne({ _id, entrants } as object, { $set }, { ignoreUndefined: true });
  }

  async #finish(race: IRaceRecord, chore: Chore): Promise<IRaceRecord> {
    const done = this.#races.findByIdAndUpdate(race._id, { $pull: { chores: chore } }, { returnDocument: "after" });
    return (await done.lean()) ?? race;
  }
}

/** The letter leads, since a list cuts a long name short. */
function sessionNameOf({ name, entrants }: IRaceRecord, entrant: IEntrantRecord): string {
  return nameFromPrompt(`${entrantLetter(entrants.indexOf(entrant))} · ${entrant.llm} · ${name}`);
}

/** A refusal is for good. After an outage the entrant is tried again. */
function problemOf(error: unknown): Partial<IEntrant> {
  if (error instanceof GadgetError && error.code !== "unavailable") return { problem: error.message };
  throw error;
}

function ignoreMissing(error: unknown): void {
  if (!hasCode(error, "not_found")) throw error;
}
