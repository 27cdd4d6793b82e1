import type { Handlers } from "../http/handlers.ts";
import { wholeList } from "../paging.ts";
import type { ChatSessions } from "./chat-sessions.ts";

type Names =
  | "listChatSessions"
  | "createChatSession"
  | "getChatSession"
  | "updateChatSession"
  | "unarchiveChatSession"
  | "listSessionNotes";

export function chatSessionRoutes(sessions: ChatSessions): Handlers<Names> {
  return {
    async listChatSessions({ user, query }) {
      const { items, next } = await sessions.list(user._id, query);
      return { items: await Promise.all(items.map((session) => sessions.present(session))), next };
    },
    createChatSession: async ({ user, body }) => sessions.present(await sessions.create(user._id, body)),
    getChatSession: async ({ user, id }) => sessions.present(await sessions.own(user._id, id)),
    updateChatSession: async ({ user, id, body }) => sessions.present(await sessions.update(user._id, id, body)),
    unarchiveChatSession: async ({ user, id }) => sessions.present(await sessions.unarchive(user._id, id)),
    listSessionNotes: async ({ user, id }) => wholeList(await sessions.notes(user._id, id)),
  };
}
