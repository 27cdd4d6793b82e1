import { type IChange, type IClientMessages, type IServerMessages, type ITurnEvent, unwrapReply } from "@gadget/api";
import { io, type Socket } from "socket.io-client";

export interface IWatcher {
  socket: Socket<IServerMessages, IClientMessages>;
  /** Every event that was broadcast, by turn, in order of arrival. */
  seen: Map<string, ITurnEvent[]>;
  changes: IChange[];
}

/** A client that watches chat sessions, and watches them again after each reconnect. */
export async function watchSessions(serverUrl: string, token: string, sessionIds: string[]): Promise<IWatcher> {
  const socket: IWatcher["socket"] = io(serverUrl, {
    auth: { token },
    transports: ["websocket"],
    forceNew: true,
    reconnectionDelayMax: 1000,
  });
  const watcher: IWatcher = { socket, seen: new Map(), changes: [] };
  socket.on("changed", (change) => watcher.changes.push(change));
  socket.on("turnEvents", ({ turnId, events }) =>
    watcher.seen.set(turnId, [...(watcher.seen.get(turnId) ?? []), ...events]),
  );
  const watchAll = (): Promise<unknown> =>
    Promise.all(
      sessionIds.map(async (sessionId) => unwrapReply(await socket.emitWithAck("watchSession", { sessionId }))),
    );
  await watchAll();
  socket.on("connect", () => watchAll().catch(() => socket.io.engine.close()));
  socket.on("connect_error", () => socket.active || setTimeout(() => socket.connect(), 200).unref());
  return watcher;
}
