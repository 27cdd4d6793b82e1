import type { IChatSession } from "@gadget/api";
import { useTurnsAwaitingApproval } from "../service/queries.ts";

/** Those that wait for an approval, then the rest, each in their own order. */
export function useAskingFirst(sessions: IChatSession[] = []): IChatSession[] {
  const asking = new Set(useTurnsAwaitingApproval().map((turn) => turn.session));
  return sessions.toSorted((a, b) => Number(asking.has(b._id)) - Number(asking.has(a._id)));
}
