import { type Done, sessionMessageSchema, submitPromptSchema } from "@gadget/api";
import type { Logger } from "pino";
import type { Socket } from "socket.io";
import { z } from "zod";
import type { Accounts } from "../accounts/accounts.ts";
import { notSignedIn, tokenOf } from "../accounts/credentials.ts";
import type { RequestRates } from "../accounts/rates.ts";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import { refuseForeignPage } from "../http/origin.ts";
import type { Turns } from "../turns/turns.ts";
import { answer, refusalOf, refuse } from "./answer.ts";
import { type ClientNamespace, rooms } from "./signals.ts";

export interface IClientSocketParts {
  accounts: Accounts;
  requestRates: RequestRates;
  sessions: ChatSessions;
  turns: Turns;
  logger: Logger;
}

interface IClient {
  token: string;
  userId: string;
}

const DONE: Done = { ok: true };

export function serveClients(
  namespace: ClientNamespace,
  { accounts, requestRates, sessions, turns, logger }: IClientSocketParts,
): void {
  async function admit({ request, handshake }: Pick<Socket, "request" | "handshake">): Promise<IClient> {
    refuseForeignPage(request);
    const token = typeof handshake.auth.token === "string" ? handshake.auth.token : tokenOf(request.headers);
    const user = token ? await accounts.authenticate(token) : undefined;
    await requestRates.take(user?._id, handshake.address);
    if (!token || !user) throw notSignedIn();
    return { token, userId: user._id };
  }

  namespace.use((socket, next) => {
    admit(socket).then(
      (client) => {
        socket.data = client;
        next();
      },
      (error) => next(refusalOf(error, logger)),
    );
  });

  namespace.on("connection", (socket) => {
    const { token, userId }: IClient = socket.data;
    void socket.join(rooms.user(userId));

    // The transport is closed, not the socket, so that a client tries again and learns why from the refusal.
    socket.once(
      "disconnect",
      accounts.whenRevoked(token, () => socket.conn.close()),
    );

    /** A message that reads or changes anything does not wait for that. */
    async function currentUserId(): Promise<string> {
      if (await accounts.authenticate(token)) return userId;
      throw notSignedIn();
    }

    socket.use((received, next) => {
      requestRates.take(userId, undefined).then(
        () => next(),
        (error) => refuse(received, error, logger),
      );
    });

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
      answer(logger, submitPromptSchema, async ({ sessionId, content, ...rest }) =>
        turns.submit(await currentUserId(), sessionId, { ...rest, prompt: content }),
      ),
    );
    socket.on(
      "checkLink",
      answer(logger, z.unknown(), async () => DONE),
    );
  });
}
