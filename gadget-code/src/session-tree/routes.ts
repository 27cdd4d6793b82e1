import type { sessionTreeRoutes as routes } from "@gadget/api";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import type { Handlers } from "../http/handlers.ts";
import type { Turns } from "../turns/turns.ts";
import type { BranchSwitcher } from "./branch-switcher.ts";
import type { SessionForker } from "./session-forker.ts";
import type { SessionTree } from "./session-tree.ts";

export function sessionTreeRoutes(
  turns: Turns,
  tree: SessionTree,
  switcher: BranchSwitcher,
  forker: SessionForker,
  sessions: ChatSessions,
): Handlers<keyof typeof routes> {
  return {
    getSessionTree: ({ user, id }) => tree.read(user._id, id),
    switchBranch: async ({ user, id }) => ({ leaf: await switcher.switchTo(await turns.own(user._id, id)) }),
    nameBranch: async ({ user, id, body }) => tree.nameBranch(await turns.own(user._id, id), body.name),
    forkChatSession: async ({ user, id, body }) =>
      sessions.present(await forker.fork(await turns.own(user._id, id), body.name)),
    setMark: async ({ user, id, body }) => sessions.present(await tree.setMark(user._id, id, body, body.isSet)),
  };
}
