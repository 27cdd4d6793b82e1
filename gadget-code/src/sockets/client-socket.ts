import { type Done, GadgetError, sessionMessageSchema, submitPromptSchema } from "@gadget/api";
import type { Logger } from "pino";
import type { Socket } from "socket.io";
import { z } from "zod";
import type { Accounts } from "../accounts/accounts.ts";
import { tokenOf } from "../accounts/credentials.ts";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import { refuseForeignOrigin } from "../http/origin.ts";
import type { Turns } from "../turns/turns.ts";
import { answer, refusalOf } from "./answer.ts";
import { type ClientNamespace, rooms } from "./signals.ts";

export interface IClientSocketParts {
  accounts: Accounts;
  sessions: ChatSessions;
  turns: Turns;
  logger: Logger;
}

const DONE: Done = { ok: true };
const REAUTHENTICATE_MS = 5000;

export function serveClients(
  namespace: ClientNamespace,
  { accounts, sessions, turns, logger }: IClientSocketParts,
): void {
  /** Asked again for each message, and every few seconds, so that a revoked token stops working here too. */
  async function userIdOf({ auth, headers }: Socket["handshake"]): Promise<string> {
    refuseForeignOrigin(headers);
    const token = typeof auth.token === "string" ? auth.token : tokenOf(headers);
    const user = token ? await accounts.authenticate(token) : undefined;
    if (!user) throw new GadgetError("unauthenticated", "You are not signed in. Sign in first.");
    return user._id;
  }

  namespace.use((socket, next) => {
    userIdOf(socket.handshake).then(
      (userId) => {
        socket.data.userId = userId;
        next();
      },
      (error) => next(refusalOf(error, logger)),
    );
  });

  namespace.on("connection", (socket) => {
    const currentUserId = (): Promise<string> => userIdOf(socket.handshake);
    void socket.join(rooms.user(socket.data.userId));

    const recheck = setInterval(() => {
      // The transport is closed, not the socket, so that a client tries again and learns why from the refusal.
      currentUserId().catch((error) => error instanceof GadgetError && socket.conn.close());
    }, REAUTHENTICATE_MS);
    socket.once("disconnect", () => clearInterval(recheck));

    // In order, or an unwatch could overtake the watch before it, which first has to ask the database.
    let watching: Promise<unknown> = Promise.resolve();
    const inOrder = async (change: () => Promise<void>): Promise<Done> => {
      watching = watching.then(change, change);
      await watching;
      return DONE;
    };

    socket.on(
      "watchSession",
      answer(logger, sessionMessageSchema, ({ sessionId }) =>
        inOrder(async () => {
          await sessions.own(await currentUserId(), sessionId);
          if (socket.connected) await socket.join(rooms.session(sessionId));
        }),
      ),
    );
    socket.on(
      "unwatchSession",
      answer(logger, sessionMessageSchema, ({ sessionId }) =>
        inOrder(async () => socket.leave(rooms.session(sessionId))),
      ),
    );
    socket.on(
      "submitPrompt",
      answer(logger, submitPromptSchema, async ({ sessionId, content, clientId }) =>
        turns.submit(await currentUserId(), sessionId, { prompt: content, clientId }),
      ),
    );
    socket.on(
      "checkLink",
      answer(logger, z.unknown(), async () => DONE),
    );
  });
}
