import { type IOpening, TURNS_AT_A_TIME } from "@gadget/api";
import type { Handlers } from "../http/handlers.ts";

type Parts = "getChatSession" | "listSessionNotes" | "listProjects" | "listDrones" | "listTurns" | "listTurnEvents";

/** Made of other routes' answers, so it shows nothing that they would not. */
export function openingRoutes(parts: Handlers<Parts>): Handlers<"getOpening"> {
  return {
    async getOpening(call): Promise<IOpening> {
      const [session, notes, projects, drones, { items, next }] = await Promise.all([
        parts.getChatSession(call),
        parts.listSessionNotes(call),
        parts.listProjects(call),
        parts.listDrones(call),
        parts.listTurns({ ...call, query: { limit: TURNS_AT_A_TIME } }),
      ]);
      const logs = await Promise.all(
        items.map(async ({ _id: id }) => [id, await parts.listTurnEvents({ ...call, id, query: { after: 0 } })]),
      );
      const turns = { items, next };
      return { user: call.user, session, notes, projects, drones, turns, logs: Object.fromEntries(logs) };
    },
  };
}
