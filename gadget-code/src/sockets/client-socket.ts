import { type Done, sessionMessageSchema, submitPromptSchema } from "@gadget/api";
import { z } from "zod";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import type { Turns } from "../turns/turns.ts";
import { admitClients, currentUserOf, type IAdmissionParts, type IClient } from "./admission.ts";
import { answer, refuse } from "./answer.ts";
import { type ClientNamespace, rooms } from "./signals.ts";
import { dropWhenFarBehind } from "./slow-readers.ts";

export interface IClientSocketParts extends IAdmissionParts {
  sessions: ChatSessions;
  turns: Turns;
}

const DONE: Done = { ok: true };

export function serveClients(
  namespace: ClientNamespace,
  { accounts, requestRates, sessions, turns, logger }: IClientSocketParts,
): void {
  admitClients(namespace, { accounts, requestRates, logger });

  namespace.on("connection", (socket) => {
    const { userId }: IClient = socket.data;
    const currentUserId = (): Promise<string> => currentUserOf(socket, accounts);
    void socket.join(rooms.user(userId));
    dropWhenFarBehind(socket);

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
