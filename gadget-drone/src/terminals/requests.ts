import type { RequestHandlers } from "../work/request-handlers.ts";
import type { Terminals } from "./terminals.ts";

type Names = "listTerminals" | "openTerminal" | "closeTerminal";

export function terminalHandlers(terminals: Terminals): RequestHandlers<Names> {
  return {
    listTerminals: async ({ checkout }) => ({ terminals: terminals.list(checkout) }),
    openTerminal: (input) => terminals.open(input),
    async closeTerminal({ checkout, terminalId }) {
      await terminals.close(checkout, terminalId);
      return { ok: true };
    },
  };
}
