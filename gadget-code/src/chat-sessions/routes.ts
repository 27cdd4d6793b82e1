import type { Handlers } from "../http/handlers.ts";
import { wholeList } from "../paging.ts";
import { toChatSession } from "./chat-session-model.ts";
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
      return { items: items.map(toChatSession), next };
    },
    createChatSession: async ({ user, body }) => toChatSession(await sessions.create(user._id, body)),
    getChatSession: async ({ user, id }) => toChatSession(await sessions.own(user._id, id)),
    updateChatSession: async ({ user, id, body }) => toChatSession(await sessions.update(user._id, id, body)),
    unarchiveChatSession: async ({ user, id }) => toChatSession(await sessions.unarchive(user._id, id)),
    listSessionNotes: async ({ user, id }) => wholeList(await sessions.notes(user._id, id)),
  };
}
