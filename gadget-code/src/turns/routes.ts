import type { Handlers } from "../http/handlers.ts";
import { wholeList } from "../paging.ts";
import type { TurnStopper } from "./turn-stopper.ts";
import type { Turns } from "./turns.ts";

type Names = "listTurns" | "createTurn" | "listOpenTurns" | "getTurn" | "listTurnEvents" | "updateTurn" | "stopTurn";

export function turnRoutes(turns: Turns, stopper: TurnStopper): Handlers<Names> {
  return {
    listTurns: ({ user, id, query }) => turns.list(user._id, id, query),
    createTurn: ({ user, id, body }) => turns.submit(user._id, id, body),
    listOpenTurns: async ({ user }) => wholeList(await turns.listOpen(user._id)),
    getTurn: ({ user, id }) => turns.get(user._id, id),
    listTurnEvents: ({ user, id, query }) => turns.events(user._id, id, query.after),
    updateTurn: ({ user, id, body }) => turns.update(user._id, id, body),
    stopTurn: async ({ user, id }) => stopper.stop(await turns.own(user._id, id)),
  };
}
