import type { Handlers } from "../http/handlers.ts";
import { wholeList } from "../paging.ts";
import type { Inbox } from "./inbox.ts";

export function inboxRoutes(inbox: Inbox): Handlers<"listInbox" | "markInboxRead"> {
  return {
    listInbox: async ({ user }) => wholeList(await inbox.list(user._id)),
    async markInboxRead({ user, body }) {
      await inbox.markRead(user._id, body);
    },
  };
}
