// The service's side of `remember` and `recall`. What a turn may do is decided here, and not on its drone.
import {
  dayOf,
  GadgetError,
  type IBriefFact,
  type IFactChange,
  type IRecall,
  type IRecalled,
  type IRecalledChat,
  type IRemember,
  shortIdOf,
} from "@gadget/api";
import type { Connection } from "mongoose";
import type { IRunningTurn } from "../drones/drone-access.ts";
import { raceModel } from "../races/race-model.ts";
import type { ChatSearch } from "../search/chats/chat-search.ts";
import type { Passages } from "../search/passages.ts";
import { type IFactRecord, keyOf, toBriefFact } from "./fact-model.ts";
import { draftFact, type Facts, scopesOf } from "./facts.ts";

/** Of each kind. */
const RECALLED = 8;

export class AgentMemory {
  constructor(
    private readonly connection: Connection,
    private readonly facts: Facts,
    private readonly passages: Passages,
    private readonly chats: ChatSearch,
  ) {}

  /** Saves before it forgets, and so a repeat finds its text there and its outdated fact gone. */
  async remember(turn: IRunningTurn, { text, scope, forget, isPreview }: IRemember): Promise<IFactChange> {
    const { user, project: projectId, _id: sessionId } = turn.session;
    const limit = await this.#limitOf(turn);
    if (limit)
      throw new GadgetError("forbidden", `Nothing can be saved or forgotten: ${limit}. Say it in your answer.`);
    const known = await this.facts.list(user, scopesOf(projectId, false));
    const outdated = known.find((fact) => shortIdOf(fact) === forget);
    if (text === undefined) {
      if (outdated && !isPreview) await this.facts.delete(outdated);
      return changeOf(undefined, outdated);
    }

    const like = outdated ?? known.find(({ key }) => key === keyOf(text));
    const isUsers = scope ? scope === "user" : like?.project === null;
    const draft = draftFact(user, isUsers ? null : projectId, text, sessionId);
    const twin = known.find(({ project, key }) => project === draft.project && key === draft.key);
    if (twin && twin === outdated) {
      return changeOf(isPreview ? { ...twin, text } : await this.facts.reword(twin, text, sessionId), undefined);
    }
    if (isPreview) {
      if (!twin) await this.facts.checkRoomFor(draft, outdated);
      return changeOf(twin ?? draft, outdated);
    }
    const saved = await this.facts.add(draft, outdated);
    if (outdated) await this.facts.delete(outdated);
    return changeOf(saved, outdated);
  }

  async recall(turn: IRunningTurn, { query, in: place }: IRecall): Promise<IRecalled> {
    const limit = place === "facts" ? undefined : await this.#limitOf(turn);
    const [facts, chats] = await Promise.all([
      place === "chats" ? [] : this.#findFacts(turn, query),
      place === "facts" || limit ? [] : this.#findChats(turn, query),
    ]);
    return { facts, chats, notice: limit && `Past chat sessions were not searched: ${limit}.` };
  }

  /** Why this turn may neither save a fact nor read other chat sessions. */
  async #limitOf({ session, isGuest }: IRunningTurn): Promise<string | undefined> {
    if (isGuest) return "this turn runs on another person's drone";
    if (session.approvals === "unattended") return "this chat session is unattended, so nobody would see it happen";
    const isRacing = session.race && (await raceModel(this.connection).exists({ _id: session.race, isDecided: false }));
    return isRacing ? "this chat session is in a race, whose entrants work apart" : undefined;
  }

  /** A passage only points to its fact, which may have changed or gone since. */
  async #findFacts({ session: { user, project }, isGuest }: IRunningTurn, text: string): Promise<IBriefFact[]> {
    const projects = scopesOf(project, isGuest);
    const [hits, known] = await Promise.all([
      this.passages.find({ user, text, kinds: ["fact"], projects, limit: RECALLED }),
      this.facts.list(user, projects),
    ]);
    const ids = [...new Set(hits.map(({ source }) => source))];
    return ids.flatMap((id) => known.filter(({ _id }) => _id === id)).map(toBriefFact);
  }

  async #findChats({ session: { _id, user, project } }: IRunningTurn, text: string): Promise<IRecalledChat[]> {
    const turns = await this.chats.findTurns({ user, project, exceptSession: _id, text, limit: RECALLED });
    return turns.map(({ session, createdAt, text }) => ({
      name: session.name,
      date: dayOf(createdAt.getTime()),
      text,
    }));
  }
}

function changeOf(saved: IFactRecord | undefined, forgotten: IFactRecord | undefined): IFactChange {
  return { kind: "fact", saved: saved && toBriefFact(saved), forgotten: forgotten && toBriefFact(forgotten) };
}
