import type { Handlers } from "../http/handlers.ts";
import type { Races } from "./races.ts";

type Names = "createRace" | "listRaces" | "getScoreboard" | "getRace" | "stopRace" | "keepEntrant" | "discardRace";

export function raceRoutes(races: Races): Handlers<Names> {
  return {
    createRace: ({ user, id, body }) => races.create(user._id, id, body),
    listRaces: ({ user, id, query }) => races.list(user._id, id, query),
    getScoreboard: ({ user, id }) => races.scoreboard(user._id, id),
    getRace: ({ user, id }) => races.get(user._id, id),
    stopRace: ({ user, id }) => races.stop(user._id, id),
    keepEntrant: ({ user, id, body }) => races.keep(user._id, id, body.sessionId),
    discardRace: ({ user, id }) => races.discard(user._id, id),
  };
}
