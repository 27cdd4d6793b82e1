import {
  type ArchiveStatus,
  GadgetError,
  type IBranches,
  type INewProject,
  type IProjectChanges,
  sourceKindOf,
} from "@gadget/api";
import slugify from "@sindresorhus/slugify";
import type { Connection, Model } from "mongoose";
import { type IDroneRecord, isReachable } from "../drones/drone-model.ts";
import type { DroneRequests } from "../drones/drone-requests.ts";
import type { Drones } from "../drones/drones.ts";
import { newId } from "../ids.ts";
import type { Signals } from "../sockets/signals.ts";
import { type IProjectRecord, projectModel } from "./project-model.ts";

export interface IProjectsParts {
  connection: Connection;
  drones: Drones;
  requests: DroneRequests;
  signals: Signals;
}

export class Projects {
  readonly #projects: Model<IProjectRecord>;
  readonly #parts: IProjectsParts;

  constructor(parts: IProjectsParts) {
    this.#projects = projectModel(parts.connection);
    this.#parts = parts;
  }

  list(userId: string): Promise<IProjectRecord[]> {
    return this.#projects.find({ user: userId }).sort({ name: 1 }).lean();
  }

  async own(userId: string, projectId: string): Promise<IProjectRecord> {
    const project = await this.#projects.findOne({ _id: projectId, user: userId }).lean();
    if (!project) throw new GadgetError("not_found", "You have no project with this id. It may have been deleted.");
    return project;
  }

  async create(userId: string, { name, gitUrl, droneId }: INewProject): Promise<IProjectRecord> {
    const project: IProjectRecord = {
      _id: newId(),
      user: userId,
      name,
      slug: slugOf(name),
      gitUrl,
      drone: await this.#locate(userId, gitUrl, droneId),
      status: "active",
      createdAt: new Date(),
    };
    await this.#projects.create(project);
    this.#parts.signals.changed(userId, { kind: "projects" });
    return project;
  }

  async update(userId: string, projectId: string, { name, gitUrl }: IProjectChanges): Promise<IProjectRecord> {
    const project = await this.own(userId, projectId);
    const isNewSource = gitUrl !== undefined && gitUrl !== project.gitUrl;
    return this.#change(project, {
      ...(name !== undefined && { name, slug: slugOf(name) }),
      ...(isNewSource && { gitUrl, drone: await this.#locate(userId, gitUrl) }),
    });
  }

  async setStatus(userId: string, projectId: string, status: ArchiveStatus): Promise<IProjectRecord> {
    return this.#change(await this.own(userId, projectId), { status });
  }

  async listBranches(userId: string, projectId: string): Promise<IBranches> {
    const { gitUrl, drone } = await this.own(userId, projectId);
    const found = await this.#findReader(gitUrl, await this.#candidates(userId, drone ?? undefined));
    if (!found) throw new GadgetError("unavailable", "No drone is online to read the repository. Start one.");
    return found.branches;
  }

  /** The drone whose disk holds a local project. One that was added while no drone was online is looked for now. */
  async homeDroneOf(project: IProjectRecord): Promise<string | null> {
    if (project.drone || sourceKindOf(project.gitUrl) !== "local") return project.drone;
    return (await this.#change(project, { drone: await this.#locate(project.user, project.gitUrl) })).drone;
  }

  /** Checks that a drone can read the repository, if any is online. Returns that drone for a local path. */
  async #locate(userId: string, gitUrl: string, droneId?: string): Promise<string | null> {
    const kind = sourceKindOf(gitUrl);
    if (kind === "empty") return null;
    const found = await this.#findReader(gitUrl, await this.#candidates(userId, droneId));
    return kind === "local" ? (found?.drone._id ?? null) : null;
  }

  async #candidates(userId: string, droneId: string | undefined): Promise<IDroneRecord[]> {
    const { drones } = this.#parts;
    return droneId ? [await drones.own(userId, droneId)] : (await drones.ownedBy(userId)).filter(isReachable);
  }

  /** The first of the drones that can read the repository. If none can, the first one's reason is the error. */
  async #findReader(
    gitUrl: string,
    candidates: IDroneRecord[],
  ): Promise<{ drone: IDroneRecord; branches: IBranches } | undefined> {
    const failures: unknown[] = [];
    for (const drone of candidates) {
      try {
        return { drone, branches: await this.#parts.requests.ask(drone, "listBranches", { gitUrl }) };
      } catch (error) {
        failures.push(error);
      }
    }
    if (failures.length > 0) throw failures[0];
    return undefined;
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
