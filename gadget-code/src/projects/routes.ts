import type { Handlers } from "../http/handlers.ts";
import { wholeList } from "../paging.ts";
import { toProject } from "./project-model.ts";
import type { Projects } from "./projects.ts";

type Names = "listProjects" | "createProject" | "getProject" | "updateProject" | "unarchiveProject" | "listBranches";

export function projectRoutes(projects: Projects): Handlers<Names> {
  return {
    listProjects: async ({ user }) => wholeList((await projects.list(user._id)).map(toProject)),
    createProject: async ({ user, body }) => toProject(await projects.create(user._id, body)),
    getProject: async ({ user, id }) => toProject(await projects.own(user._id, id)),
    updateProject: async ({ user, id, body }) => toProject(await projects.update(user._id, id, body)),
    unarchiveProject: async ({ user, id }) => toProject(await projects.setStatus(user._id, id, "active")),
    listBranches: ({ user, id }) => projects.listBranches(user._id, id),
  };
}
