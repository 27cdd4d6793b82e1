import { createHash } from "node:crypto";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import type { Handlers } from "../http/handlers.ts";
import { wholeList } from "../paging.ts";
import type { CheckoutFiles } from "./checkout-files.ts";
import type { Completions } from "./completions.ts";
import type { SessionMover } from "./session-mover.ts";
import type { TurnUndo } from "./turn-undo.ts";

type Names = "readFile" | "writeFile" | "findFiles" | "listResources" | "undoTurn" | "redoTurn" | "moveChatSession";

export function checkoutRoutes(
  files: CheckoutFiles,
  completions: Completions,
  undo: TurnUndo,
  mover: SessionMover,
  sessions: ChatSessions,
): Handlers<Names> {
  return {
    async readFile({ user, id, query, response }) {
      const bytes = await files.read(user._id, id, query.path);
      // Never the file's own type: a repository's HTML must not run on this origin.
      response.type("application/octet-stream").set("etag", etagOf(bytes)).send(bytes);
    },
    async writeFile({ user, id, query, request, response }) {
      const bytes: Buffer = request.body ?? Buffer.alloc(0);
      const sha256 = request.get("if-match")?.replace(/^W\/|"/g, "");
      const isNew = request.get("if-none-match") === "*";
      await files.write(user._id, id, {
        path: query.path,
        bytes,
        sha256: sha256 && sha256 !== "*" ? sha256 : null,
        isNew,
      });
      response.set("etag", etagOf(bytes));
    },
    findFiles: async ({ user, id, query }) => wholeList(await completions.findFiles(user._id, id, query.q)),
    listResources: ({ user, id }) => completions.listResources(user._id, id),
    undoTurn: ({ user, id }) => undo.apply(user._id, id, "undo"),
    redoTurn: ({ user, id }) => undo.apply(user._id, id, "redo"),
    moveChatSession: async ({ user, id, body }) => sessions.present(await mover.move(user._id, id, body.droneId)),
  };
}

function etagOf(bytes: Buffer): string {
  return `"${createHash("sha256").update(bytes).digest("hex")}"`;
}
