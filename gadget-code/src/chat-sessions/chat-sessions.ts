import {
  type ArchiveStatus,
  GadgetError,
  type IChatSession,
  type IChatSessionChanges,
  type IList,
  type IModelChoice,
  type INewChatSession,
  type ISessionNote,
  isBoundTo,
  NO_TOTALS,
} from "@gadget/api";
import type { Connection, Model, UpdateQuery } from "mongoose";
import { type FindById, groupedFindById } from "../database/grouped-find.ts";
import type { DroneRequests } from "../drones/drone-requests.ts";
import type { Drones } from "../drones/drones.ts";
import { newId } from "../ids.ts";
import { pageOf } from "../paging.ts";
import type { IProjectRecord } from "../projects/project-model.ts";
import type { Projects } from "../projects/projects.ts";
import { refuseOtherDrone } from "../providers/drone-providers.ts";
import type { Providers } from "../providers/providers.ts";
import type { Signals } from "../sockets/signals.ts";
import {
  chatSessionModel,
  type IBase,
  type IChatSessionRecord,
  type IChatSessionWithNotes,
  type IPlacement,
  toChatSession,
} from "./chat-session-model.ts";
import { branchFor, namingAfter, UNNAMED } from "./naming.ts";

export interface IChatSessionsParts {
  connection: Connection;
  projects: Projects;
  providers: Providers;
  drones: Drones;
  requests: DroneRequests;
  signals: Signals;
}

export interface ISessionFilter {
  projectId?: string;
  status: ArchiveStatus;
  cursor?: string;
  limit: number;
}

type IStart = Pick<IChatSessionRecord, "baseBranch" | "baseCommit">;

/** What is settled before a chat session is made: by a schedule its id, and by a race its place too. */
export type IPreset =
  Pick<IChatSessionRecord, "_id" | "schedule"> | (IPlacement & Pick<IChatSessionRecord, "_id" | "branch" | "race">);

export class ChatSessions {
  readonly #sessions: Model<IChatSessionWithNotes>;
  readonly #find: FindById<IChatSessionRecord>;
  readonly #parts: IChatSessionsParts;

  constructor(parts: IChatSessionsParts) {
    this.#sessions = chatSessionModel(parts.connection);
    this.#find = groupedFindById(this.#sessions);
    this.#parts = parts;
  }

  async own(userId: string, sessionId: string): Promise<IChatSessionRecord> {
    const session = await this.#find(sessionId);
    if (session?.user !== userId || session.status === "deleted") {
      throw new GadgetError("not_found", "You have no chat session with this id. It may have been deleted.");
    }
    return session;
  }

  async ownActive(userId: string, sessionId: string): Promise<IChatSessionRecord> {
    const session = await this.own(userId, sessionId);
    if (session.status === "active") return session;
    throw new GadgetError("conflict", "This chat session is archived. Unarchive it to go on.");
  }

  async list(userId: string, { projectId, status, cursor, limit }: ISessionFilter): Promise<IList<IChatSessionRecord>> {
    const found = await this.#sessions
      .find({ user: userId, status, ...(projectId && { project: projectId }), ...(cursor && olderThan(cursor)) })
      .sort({ lastActiveAt: -1, _id: -1 })
      .limit(limit + 1)
      .lean();
    return pageOf(found, limit, (last) => `${last.lastActiveAt.getTime()}-${last._id}`);
  }

  /** As the API shows it. Only one with a check's result needs its project, and such reads are grouped. */
  async present(session: IChatSessionRecord): Promise<IChatSession> {
    const command = session.check ? await this.#parts.projects.checkCommandOf(session.project) : "";
    return toChatSession(session, command);
  }

  async dronesOf(sessionIds: string[]): Promise<Map<string, string | null>> {
    const sessions = await this.#sessions.find({ _id: { $in: sessionIds } }, "drone").lean();
    return new Map(sessions.map(({ _id, drone }) => [_id, drone]));
  }

  async notes(userId: string, sessionId: string): Promise<ISessionNote[]> {
    await this.own(userId, sessionId);
    return (await this.#sessions.findById(sessionId, "notes").lean())?.notes ?? [];
  }

  async create(userId: string, input: INewChatSession, preset?: IPreset): Promise<IChatSessionRecord> {
    const project = await this.activeProject(userId, input.projectId);
    const model = { provider: input.providerId, llm: input.selectedModel };
    const droneId = await this.#droneFor(userId, [model, input.fallback], input.droneId);
    const start = { baseBranch: input.baseBranch ?? null, baseCommit: input.baseCommit };
    const _id = preset?._id ?? newId();
    const session: IChatSessionRecord = {
      _id,
      createdAt: new Date(),
      lastActiveAt: new Date(),
      user: userId,
      project: project._id,
      name: input.name || UNNAMED,
      isNamed: Boolean(input.name),
      status: "active",
      provider: input.providerId,
      selectedModel: input.selectedModel,
      fallback: input.fallback ?? null,
      effort: input.effort ?? "default",
      mode: input.mode,
      approvals: input.approvals,
      approvedHosts: [],
      ...start,
      epoch: 1,
      lastMove: null,
      branch: branchFor(_id, input.name ?? ""),
      ...preset,
      ...(preset && "drone" in preset ? preset : await this.place(project, start, droneId)),
      checkpoint: null,
      hasUnsavedWork: false,
      undoneTurns: [],
      stats: { ...NO_TOTALS, turnCount: 0, throughPosition: 0 },
    };
    await this.#sessions.create(session);
    this.#parts.signals.sessionChanged(userId, _id);
    return session;
  }

  /** A new model, effort or mode applies from the next prompt. */
  async update(userId: string, sessionId: string, changes: IChatSessionChanges): Promise<IChatSessionRecord> {
    const session = await this.own(userId, sessionId);
    const { providerId: provider = session.provider, selectedModel = session.selectedModel, ...rest } = changes;
    const isNewModel = provider !== session.provider || selectedModel !== session.selectedModel;
    const chosen = [isNewModel ? { provider, llm: selectedModel } : null, rest.fallback];
    const droneId = await this.#droneFor(userId, chosen, session.drone ?? undefined);
    if (droneId && !session.drone && session.status === "active") await this.#settleOn(session, droneId);
    const naming = rest.name && { isNamed: true, titleState: null };
    const $set = { ...rest, ...(isNewModel && { provider, selectedModel }), ...naming };
    return (await this.change(session, { $set })) ?? this.own(userId, sessionId);
  }

  async unarchive(userId: string, sessionId: string): Promise<IChatSessionRecord> {
    const session = await this.own(userId, sessionId);
    if (session.status === "active") return session;
    const project = await this.activeProject(userId, session.project);
    const needed = (await this.#parts.drones.listFor(userId)).find(({ _id }) => isBoundTo(_id, session));
    const placement = await this.place(project, session, needed?._id);
    // A run that a person brings back is theirs, or its schedule would archive it again.
    const update = { $set: { status: "active", ...placement }, $unset: { schedule: true, isOldRun: true } } as const;
    const changed = await this.change(session, update, { status: "archived" });
    return changed ?? this.own(userId, sessionId);
  }

  /** The first prompt names a chat session that has no name, and the branch of the checkout that is about to be made. */
  async nameAfter(session: IChatSessionRecord, prompt: string): Promise<void> {
    const naming = namingAfter(session, prompt);
    if (naming) await this.#sessions.updateOne({ _id: session._id }, naming);
  }

  async noteActivity(sessionId: string): Promise<void> {
    await this.#sessions.updateOne({ _id: sessionId }, { lastActiveAt: new Date() });
  }

  /** Updates a chat session if it still meets `condition`, and tells its owner's clients. */
  async change(
    session: Pick<IChatSessionRecord, "_id" | "user">,
    update: UpdateQuery<IChatSessionWithNotes>,
    condition: Record<string, unknown> = {},
  ): Promise<IChatSessionRecord | null> {
    const changed = await this.#sessions
      .findOneAndUpdate({ _id: session._id, ...condition }, update, { returnDocument: "after" })
      .lean();
    if (changed) this.#parts.signals.sessionChanged(session.user, session._id);
    return changed;
  }

  /** Where a new checkout is to be made. A local path's own drone uploads the base for any other. */
  async place(project: IProjectRecord, start: IStart, droneId?: string): Promise<IPlacement> {
    const { baseBranch } = start;
    const { projects } = this.#parts;
    if (droneId) await projects.droneFor(project, droneId);
    const homeId = await projects.homeDroneOf(project);
    if (!homeId || !droneId || droneId === homeId) return { drone: droneId ?? homeId, baseBranch, publishedBase: null };
    return { drone: droneId, ...(await this.publishBase(project, homeId, start)) };
  }

  /** Has a local path's own drone upload the commit to start from, so that any of the owner's drones can get it. */
  async publishBase(project: IProjectRecord, homeId: string, { baseBranch, baseCommit }: IStart): Promise<IBase> {
    const { projects, requests } = this.#parts;
    const home = await projects.reachHome(project.user, homeId);
    const { _id: projectId, gitUrl } = project;
    const branch = baseBranch ?? (await projects.listBranches(project.user, projectId)).defaultBranch;
    const { commit } = await requests.ask(home, "publishBase", { projectId, gitUrl, baseBranch: branch, baseCommit });
    return { baseBranch: branch, publishedBase: commit };
  }

  /** Checks that the user may choose these models. A drone's own decides the drone, and must agree with `droneId`. */
  async #droneFor(
    userId: string,
    choices: (IModelChoice | null | undefined)[],
    droneId: string | undefined,
  ): Promise<string | undefined> {
    let needed = droneId;
    for (const choice of choices) {
      if (!choice) continue;
      const { provider } = await this.#parts.providers.findModel(choice.provider, choice.llm, userId);
      refuseOtherDrone(provider, needed);
      needed ??= provider.drone;
    }
    return needed;
  }

  /** Gives a drone to a chat session that has none yet. */
  async #settleOn(session: IChatSessionRecord, droneId: string): Promise<void> {
    const project = await this.activeProject(session.user, session.project);
    const placement = await this.place(project, session, droneId);
    if (await this.change(session, { ...placement, epoch: session.epoch + 1 }, { epoch: session.epoch })) return;
    throw new GadgetError("conflict", "A drone has just taken this chat session. Choose the model again.");
  }

  async activeProject(userId: string, projectId: string): Promise<IProjectRecord> {
    const project = await this.#parts.projects.own(userId, projectId);
    if (project.status === "active") return project;
    throw new GadgetError("conflict", `The project “${project.name}” is archived. Unarchive it first.`);
  }
}

function olderThan(cursor: string): Record<string, unknown> {
  const [, time, id] = /^(\d{1,15})-([0-9a-f]{24})$/.exec(cursor) ?? [];
  if (!id) throw new GadgetError("invalid", "cursor: must be the `next` of an earlier page.");
  const at = new Date(Number(time));
  return { lastActiveAt: { $lte: at }, $or: [{ lastActiveAt: { $lt: at } }, { _id: { $lt: id } }] };
}
