import { GadgetError, type INewRace, isBuiltInCommand, sourceKindOf } from "@gadget/api";
import type { IBase } from "../chat-sessions/chat-session-model.ts";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import { spread } from "../dispatch/spread.ts";
import type { Drones } from "../drones/drones.ts";
import { newId } from "../ids.ts";
import type { IProjectRecord } from "../projects/project-model.ts";
import type { Projects } from "../projects/projects.ts";
import type { Providers } from "../providers/providers.ts";
import type { Submissions } from "../turns/submissions.ts";
import type { Budgets } from "../usage/budgets.ts";
import type { IRaceRecord } from "./race-model.ts";

export interface IRaceEntriesParts {
  projects: Projects;
  providers: Providers;
  budgets: Budgets;
  drones: Drones;
  sessions: ChatSessions;
  submissions: Submissions;
}

/** Checks the whole of a new race before any of it starts, and settles where its entrants start, and from what. */
export class RaceEntries {
  readonly #parts: IRaceEntriesParts;

  constructor(parts: IRaceEntriesParts) {
    this.#parts = parts;
  }

  async admit(userId: string, projectId: string, input: INewRace): Promise<Pick<IRaceRecord, "base" | "entrants">> {
    const { projects, providers, budgets, drones, sessions, submissions } = this.#parts;
    const project = await sessions.activeProject(userId, projectId);
    if (isBuiltInCommand(input.prompt)) {
      throw new GadgetError("invalid", "That command gives the models no task to race on. Write a prompt instead.");
    }
    submissions.checkPrompt(input.prompt, false);
    const needs = await Promise.all(
      input.models.map(async ({ provider, llm }) => {
        const { drone } = (await providers.findModel(provider, llm, userId)).provider;
        return drone && (await projects.droneFor(project, drone))._id;
      }),
    );
    // A drone's own model is outside any budget.
    const overBudget = needs.includes(undefined) && (await budgets.refusalFor(userId));
    if (overBudget) throw overBudget;
    await submissions.checkRoomFor(userId, input.models.length);
    const base = await this.#baseOf(project, input.baseBranch ?? null);
    const places = spread(await drones.ownedBy(userId), needs);
    const entrants = input.models.map((model, index) => ({ ...model, session: newId(), drone: places[index] ?? null }));
    return { base, entrants };
  }

  /** A local path's base is uploaded even for its own drone's entrants, so that they need not wait if that drone dies. */
  async #baseOf(project: IProjectRecord, baseBranch: string | null): Promise<IBase> {
    const { projects, sessions } = this.#parts;
    if (sourceKindOf(project.gitUrl) === "local") {
      const homeId = await projects.homeDroneOf(project);
      if (homeId) return sessions.publishBase(project, homeId, { baseBranch });
      throw new GadgetError("unavailable", "The drone that has this project's folder is not online. Start it.");
    }
    if (baseBranch !== null && sourceKindOf(project.gitUrl) === "remote") {
      const { branches, defaultBranch } = await projects.listBranches(project.user, project._id);
      if (!branches.includes(baseBranch)) {
        const advice = `Choose another base branch, such as ${defaultBranch}.`;
        throw new GadgetError("invalid", `The project has no branch named ${baseBranch}. ${advice}`);
      }
    }
    return { baseBranch, publishedBase: null };
  }
}
