import { toChatSession } from "../chat-sessions/chat-session-model.ts";
import type { Handlers } from "../http/handlers.ts";
import type { Checkouts } from "./checkouts.ts";
import type { SessionMover } from "./session-mover.ts";
import type { TurnUndo } from "./turn-undo.ts";

type Names = "readFile" | "undoTurn" | "redoTurn" | "moveChatSession";

export function checkoutRoutes(checkouts: Checkouts, undo: TurnUndo, mover: SessionMover): Handlers<Names> {
  return {
    async readFile({ user, id, query, response }) {
      const bytes = await checkouts.readFile(user._id, id, query.path);
      // Never the file's own type: a repository's HTML must not run on this origin.
      response.type("application/octet-stream").send(bytes);
    },
    undoTurn: ({ user, id }) => undo.apply(user._id, id, "undo"),
    redoTurn: ({ user, id }) => undo.apply(user._id, id, "redo"),
    moveChatSession: async ({ user, id, body }) => toChatSession(await mover.move(user._id, id, body.droneId)),
  };
}
