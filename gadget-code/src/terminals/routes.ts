import type { Handlers } from "../http/handlers.ts";
import { wholeList } from "../paging.ts";
import type { Terminals } from "./terminals.ts";

export function terminalRoutes(terminals: Terminals): Handlers<"listTerminals" | "openTerminal" | "closeTerminal"> {
  return {
    listTerminals: async ({ user, id }) => wholeList(await terminals.list(user._id, id)),
    openTerminal: ({ user, id }) => terminals.open(user._id, id),
    closeTerminal: ({ user, id, query }) => terminals.close(user._id, id, query.terminalId),
  };
}
