import { DRONE_PROTOCOL_VERSION } from "@gadget/api";
import { io } from "socket.io-client";
import { onTestFinished } from "vitest";

/** A drone that the test plays itself, to see exactly what the service sends. */
export async function playDrone(stack, fields) {
  const identity = { instanceId: crypto.randomUUID(), bootId: crypto.randomUUID(), name: crypto.randomUUID() };
  const machine = { hostname: "test", platform: "test", version: "0", slots: 8, isolation: "sandbox" };
  const auth = { token: stack.droneToken, protocol: DRONE_PROTOCOL_VERSION, ...identity, ...machine, ...fields };
  const socket = io(`${stack.url}/drones`, { auth, transports: ["websocket"], forceNew: true });
  onTestFinished(() => socket.close());
  const orders = new Map();
  socket.on("processWorkOrder", (order) => orders.set(order.turnId, order));
  const beat = (running = []) =>
    socket.emitWithAck("heartbeat", { running: running.map((run) => ({ heard: [], ...run })), state: "working" });
  await beat();
  const { _id } = (await stack.api.listDrones()).items.find(({ name }) => name === auth.name);
  return {
    _id,
    auth,
    socket,
    beat,
    async orderFor(turnId) {
      await beat();
      return orders.get(turnId);
    },
    append: ({ turnId, epoch }, ...events) => socket.emitWithAck("appendEvents", { turnId, epoch, events }),
  };
}
