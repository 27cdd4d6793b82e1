import {
  type ArchiveStatus,
  GadgetError,
  hasCode,
  type IBranches,
  type IGitAccess,
  type INewProject,
  type IPreparation,
  type IProjectChanges,
  messageOf,
  parseInput,
  permissionsSchema,
  projectSchema,
  sourceKindOf,
} from "@gadget/api";
import slugify from "@sindresorhus/slugify";
import type { Connection, Model } from "mongoose";
import { type FindById, groupedFindById } from "../database/grouped-find.ts";
import { type IDroneRecord, isReachable } from "../drones/drone-model.ts";
import type { DroneRequests } from "../drones/drone-requests.ts";
import type { Drones } from "../drones/drones.ts";
import { newId } from "../ids.ts";
import type { ISecrets } from "../secrets.ts";
import type { Signals } from "../sockets/signals.ts";
import { announcePreparation, type IHolder, preparationOf } from "./preparation.ts";
import { type IProjectRecord, projectModel } from "./project-model.ts";
import { changeVariables } from "./variables.ts";

export interface IProjectsParts {
  connection: Connection;
  drones: Drones;
  requests: DroneRequests;
  signals: Signals;
  secrets: ISecrets;
}

type ISource = Pick<IProjectRecord, "user" | "gitUrl" | "gitToken">;

export class Projects {
  readonly #projects: Model<IProjectRecord>;
  readonly #find: FindById<IProjectRecord>;
  readonly #parts: IProjectsParts;

  constructor(parts: IProjectsParts) {
    this.#projects = projectModel(parts.connection);
    this.#find = groupedFindById(this.#projects);
    this.#parts = parts;
  }

  list(userId: string): Promise<IProjectRecord[]> {
    return this.#projects.find({ user: userId }).sort({ name: 1 }).lean();
  }

  async own(userId: string, projectId: string): Promise<IProjectRecord> {
    const project = await this.#find(projectId);
    if (project?.user !== userId)
      throw new GadgetError("not_found", "You have no project with this id. It may have been deleted.");
    return project;
  }

  async checkCommandOf(projectId: string): Promise<string> {
    return (await this.#find(projectId))?.checkCommand ?? "";
  }

  async create(userId: string, { name, gitUrl, gitToken = "", droneId }: INewProject): Promise<IProjectRecord> {
    const source = { user: userId, gitUrl, gitToken: this.#encryptToken(gitUrl, gitToken) };
    const project: IProjectRecord = {
      _id: newId(),
      ...source,
      name,
      slug: slugOf(name),
      drone: await this.#locate(source, droneId),
      network: "ask",
      listedHosts: [],
      approvedHosts: [],
      allowedCommands: [],
      approvedServers: [],
      disabledResources: [],
      status: "active",
      createdAt: new Date(),
    };
    await this.#projects.create(project);
    this.#parts.signals.changed(userId, { kind: "projects" });
    return project;
  }

  async update(userId: string, projectId: string, changes: IProjectChanges): Promise<IProjectRecord> {
    const project = await this.own(userId, projectId);
    const { gitUrl = project.gitUrl, gitToken, droneId, variables, envText, ...rest } = changes;
    const isNewSource = gitUrl !== project.gitUrl;
    const keepsToken = !isNewSource && gitToken === undefined;
    const source = {
      user: userId,
      gitUrl,
      gitToken: keepsToken ? project.gitToken : this.#encryptToken(gitUrl, gitToken ?? ""),
    };
    const fields = {
      ...rest,
      ...(rest.name !== undefined && { slug: slugOf(rest.name) }),
      ...(!keepsToken && source),
      ...((isNewSource || droneId) && { drone: await this.#locate(source, droneId) }),
    };
    const changed = await (variables || envText !== undefined
      ? this.#changeWithVariables(project, fields, { variables, envText })
      : this.#change(project, fields));
    // A slow drone must not hold up the answer.
    announcePreparation(changed, this.#parts).catch(() => undefined);
    return changed;
  }

  /** Adds what a person has allowed for good. It came from a drone, so it is checked as if they had typed it. */
  async permit(
    userId: string,
    projectId: string,
    list: "allowedCommands" | "approvedHosts",
    entries: string[],
  ): Promise<void> {
    await this.#add(userId, projectId, list, parseInput(permissionsSchema.shape[list], entries));
  }

  approveServer(userId: string, projectId: string, fingerprint: string): Promise<void> {
    return this.#add(userId, projectId, "approvedServers", [fingerprint]);
  }

  /** `key` is a `resourceKey`. */
  switchOff(userId: string, projectId: string, key: string): Promise<void> {
    return this.#add(userId, projectId, "disabledResources", parseInput(projectSchema.shape.disabledResources, [key]));
  }

  gitAccessOf({ user, gitToken }: ISource, droneOwnerId: string): IGitAccess {
    try {
      return { token: gitToken ? this.#parts.secrets.decrypt(gitToken) : null, isGuest: user !== droneOwnerId };
    } catch (cause) {
      throw new GadgetError("conflict", `${messageOf(cause)} Or enter the project's git token again.`, { cause });
    }
  }

  preparationFor(project: IProjectRecord, drone: IHolder): IPreparation {
    return preparationOf(project, drone, this.#parts.secrets);
  }

  /** A drone for this project's work. A path names its owner's disk, so it is never given to another person's drone. */
  async droneFor({ user, gitUrl }: ISource, droneId: string): Promise<IDroneRecord> {
    const drone = await this.#parts.drones.usable(user, droneId);
    if (drone.user === user || sourceKindOf(gitUrl) !== "local") return drone;
    throw new GadgetError(
      "forbidden",
      `“${drone.name}” is a shared drone, which takes no local path. Use a git URL, or your own drone.`,
    );
  }

  async setStatus(userId: string, projectId: string, status: ArchiveStatus): Promise<IProjectRecord> {
    return this.#change(await this.own(userId, projectId), { status });
  }

  async listBranches(userId: string, projectId: string): Promise<IBranches> {
    const project = await this.own(userId, projectId);
    const found = await this.#findReader(project, project.drone ?? undefined);
    if (!found)
      throw new GadgetError("unavailable", "None of your drones is online to read the repository. Start one.");
    return found.branches;
  }

  /** The drone whose disk holds a local project. One that was added while no drone was online is looked for now. */
  async homeDroneOf(project: IProjectRecord): Promise<string | null> {
    if (project.drone || sourceKindOf(project.gitUrl) !== "local") return project.drone;
    return (await this.#change(project, { drone: await this.#locate(project) })).drone;
  }

  /** The drone that has a local path, once it is online. */
  async reachHome(userId: string, homeId: string): Promise<IDroneRecord> {
    const { drones, requests } = this.#parts;
    const home = await drones.usable(userId, homeId);
    return requests.whenReachable(home).catch((cause: unknown) => {
      if (!hasCode(cause, "unavailable")) throw cause;
      const next = "Start it or, if it is gone for good, edit the project and choose another.";
      throw new GadgetError("unavailable", `The project's folder is on “${home.name}”, which is offline. ${next}`, {
        cause,
      });
    });
  }

  #encryptToken(gitUrl: string, gitToken: string): string {
    if (gitToken && !/^https?:/i.test(gitUrl)) {
      throw new GadgetError("invalid", "A git token works with an https URL only. Use that form of the address.");
    }
    return gitToken && this.#parts.secrets.encrypt(gitToken);
  }

  /** Checks that a drone can read the repository, if any is online. Returns that drone for a local path. */
  async #locate(source: ISource, droneId?: string): Promise<string | null> {
    const kind = sourceKindOf(source.gitUrl);
    if (kind === "empty") return null;
    const found = await this.#findReader(source, droneId);
    return kind === "local" ? (found?.drone._id ?? null) : null;
  }

  /**
   * Asks the named drone, or else each of the owner's own: a shared one gets a token only when a person has chosen it.
   * If none can read the repository, the first one's reason is the error.
   */
  async #findReader(
    source: ISource,
    droneId?: string,
  ): Promise<{ drone: IDroneRecord; branches: IBranches } | undefined> {
    const { drones, requests } = this.#parts;
    const candidates = droneId
      ? [await this.droneFor(source, droneId)]
      : (await drones.ownedBy(source.user)).filter(isReachable);
    const failures: unknown[] = [];
    for (const drone of candidates) {
      const question = { gitUrl: source.gitUrl, gitAccess: this.gitAccessOf(source, drone.user) };
      try {
        return { drone, branches: await requests.ask(drone, "listBranches", question) };
      } catch (error) {
        failures.push(error);
      }
    }
    if (failures.length > 0) throw failures[0];
    return undefined;
  }

  async #add(userId: string, projectId: string, list: keyof IProjectRecord, entries: string[]): Promise<void> {
    await this.#projects.updateOne({ _id: projectId, user: userId }, { $addToSet: { [list]: { $each: entries } } });
    this.#parts.signals.changed(userId, { kind: "projects" });
  }

  /** Starts again from the stored variables if another change of them came first. */
  async #changeWithVariables(
    project: IProjectRecord,
    fields: Partial<IProjectRecord>,
    wanted: Pick<IProjectChanges, "variables" | "envText">,
  ): Promise<IProjectRecord> {
    const { _id, user, variables: stored = [], variableEdits } = project;
    const variables = changeVariables(stored, wanted, this.#parts.secrets);
    const changes = { ...fields, variables, variableEdits: (variableEdits ?? 0) + 1 };
    const { matchedCount } = await this.#projects.updateOne({ _id, variableEdits: variableEdits ?? null }, changes);
    if (matchedCount === 0) return this.#changeWithVariables(await this.own(user, _id), fields, wanted);
    this.#parts.signals.changed(user, { kind: "projects" });
    return { ...project, ...changes };
  }

  async #change(project: IProjectRecord, changes: Partial<IProjectRecord>): Promise<IProjectRecord> {
    await this.#projects.updateOne({ _id: project._id }, changes);
    this.#parts.signals.changed(project.user, { kind: "projects" });
    return { ...project, ...changes };
  }
}

function slugOf(name: string): string {
  return slugify(name, { decamelize: false }) || "project";
}
