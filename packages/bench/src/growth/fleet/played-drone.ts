// A hundred real drones would leave the service no processor. This one speaks the real protocol, calls the model through
// the relay and batches as a real one does, and has no checkout, journal or tools.
import assert from "node:assert/strict";
import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { finished } from "node:stream/promises";
import {
  DRONE_API_PREFIX,
  DRONE_NAMESPACE,
  DRONE_PROTOCOL_VERSION,
  HEARTBEAT_MS,
  type IAppendReply,
  type IEventDraft,
  type IHeartbeatReply,
  type ITurnEvent,
  type ITurnHistory,
  type IWorkOrder,
  RELAY_PREFIX,
} from "@gadget/api";
import { LeanSocket } from "./lean-socket.ts";

export interface IPlayedDroneOptions {
  serverUrl: string;
  token: string;
  name: string;
  onFault: (error: unknown) => void;
}

/** Resolves, once the drone is online, to what stops it. */
export async function playDrone({ serverUrl, token, name, onFault }: IPlayedDroneOptions): Promise<() => void> {
  const identity = { instanceId: crypto.randomUUID(), bootId: crypto.randomUUID(), name };
  const machine = { hostname: "bench", platform: "linux", version: "0", slots: 8, isolation: "sandbox" };
  const hello = { token, protocol: DRONE_PROTOCOL_VERSION, ...identity, ...machine };
  const socket = await LeanSocket.connect(serverUrl, DRONE_NAMESPACE, hello);
  const running = new Map<string, IWorkOrder>();
  const taken = new Set<string>();

  let isBeating = false;
  let isBeatDue = false;

  /** One at a time. */
  async function beat(): Promise<void> {
    isBeatDue = true;
    if (isBeating) return;
    isBeating = true;
    while (isBeatDue) {
      isBeatDue = false;
      const runs = [...running.values()].map(({ turnId, epoch }) => ({ turnId, epoch, asking: [], heard: [] }));
      await socket.ask<IHeartbeatReply>("heartbeat", { running: runs, state: "working" });
    }
    isBeating = false;
  }

  async function take(order: IWorkOrder): Promise<void> {
    if (taken.has(order.turnId)) return;
    taken.add(order.turnId);
    running.set(order.turnId, order);
    const headers = { authorization: `Bearer ${token}` };
    const url = `${serverUrl}${DRONE_API_PREFIX}/turns/${order.turnId}/history`;
    const answer = await fetch(url, { headers });
    assert(answer.ok, `The service refused a turn's history with ${answer.status}.`);
    await playTurn(serverUrl, socket, order, (await answer.json()) as ITurnHistory);
    running.delete(order.turnId);
    await beat();
  }

  socket.onEvent = (event, order) => {
    if (event === "wake") beat().catch(onFault);
    if (event === "processWorkOrder") take(order as IWorkOrder).catch(onFault);
  };
  await beat();
  let timer = setTimeout(() => {
    timer = setInterval(() => beat().catch(onFault), HEARTBEAT_MS);
  }, Math.random() * HEARTBEAT_MS);
  return () => {
    clearTimeout(timer);
    socket.wire.terminate();
  };
}

async function playTurn(
  serverUrl: string,
  socket: LeanSocket,
  order: IWorkOrder,
  history: ITurnHistory,
): Promise<void> {
  const { turnId, epoch, drone, target } = order;
  let unsent: ITurnEvent[] = [];
  let seq = 0;
  let sending: Promise<void> | undefined;

  async function send(): Promise<void> {
    while (unsent.length > 0) {
      const events = unsent;
      unsent = [];
      const reply = await socket.ask<IAppendReply>("appendEvents", { turnId, epoch, events });
      assert(!reply.isFenced && reply.lastSeq === events.at(-1)?.seq, "The service did not store a batch.");
    }
    sending = undefined;
  }

  /** Each piece is an event, as with a real drone up to about 30 a second. One batch is in flight. */
  function record(draft: IEventDraft): void {
    unsent.push({ seq: ++seq, at: Date.now(), ...draft });
    if (sending) return;
    sending = send();
    // A failure stays in `sending`, which is awaited at the end.
    sending.catch(() => undefined);
  }

  record({ type: "turnStarted", drone, notes: [] });
  const messages = [...history.earlierMessages.map(toWire), { role: "user", content: history.prompt }];
  const headers = { authorization: `Bearer ${target.relayToken}`, "content-type": "application/json" };
  const call = request(`${serverUrl}${RELAY_PREFIX}/chat/completions`, { method: "POST", headers });
  call.end(JSON.stringify({ model: target.model.id, messages, stream: true }));
  const [reply] = (await once(call, "response")) as [IncomingMessage];
  assert.equal(reply.statusCode, 200);
  let rest = "";
  reply.setEncoding("utf8").on("data", (chunk: string) => {
    const parts = (rest + chunk).split("\n\n");
    rest = parts.pop() ?? "";
    for (const part of parts) {
      const text = part.startsWith("data: {") && JSON.parse(part.slice("data: ".length)).choices[0]?.delta.content;
      if (text) record({ type: "response", step: 1, text });
    }
  });
  await finished(reply);
  const context = { tokens: 0, window: 0 };
  record({ type: "stepFinished", step: 1, finishReason: "stop", author: target.model.id, context, durationMs: 0 });
  record({ type: "workOrderComplete", status: "finished" });
  await sending;
}

function toWire({ role, content }: ITurnHistory["earlierMessages"][number]): object {
  return { role, content };
}
