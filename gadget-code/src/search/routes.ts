import type { Handlers } from "../http/handlers.ts";
import { wholeList } from "../paging.ts";
import type { ChatSearch } from "./chats/chat-search.ts";

export function searchRoutes(chats: ChatSearch): Handlers<"searchChatSessions"> {
  return {
    searchChatSessions: async ({ user, query: { q, projectId, limit } }) =>
      wholeList(await chats.search({ user: user._id, text: q, isBeingTyped: true, project: projectId, limit })),
  };
}
