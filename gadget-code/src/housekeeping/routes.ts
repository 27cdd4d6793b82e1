import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import type { Handlers } from "../http/handlers.ts";
import { toProject } from "../projects/project-model.ts";
import type { Housekeeping } from "./housekeeping.ts";

type Names = "deleteChatSession" | "archiveChatSession" | "deleteProject" | "archiveProject";

export function housekeepingRoutes(housekeeping: Housekeeping, sessions: ChatSessions): Handlers<Names> {
  return {
    deleteChatSession: ({ user, id, query }) => housekeeping.deleteSession(user._id, id, query.force),
    archiveChatSession: async ({ user, id, query }) =>
      sessions.present(await housekeeping.archiveSession(user._id, id, query.force)),
    deleteProject: ({ user, id, query }) => housekeeping.deleteProject(user._id, id, query.force),
    archiveProject: async ({ user, id, query }) =>
      toProject(await housekeeping.archiveProject(user._id, id, query.force)),
  };
}
