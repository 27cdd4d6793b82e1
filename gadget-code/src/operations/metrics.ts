import { droneStatusSchema, RELAY_PREFIX } from "@gadget/api";
import type { Connection } from "mongoose";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { Drones } from "../drones/drones.ts";
import type { Signals } from "../sockets/signals.ts";
import { turnModel } from "../turns/turn-model.ts";
import type { IServedRequest } from "./watch-requests.ts";

export interface IMetrics {
  contentType: string;
  record(request: IServedRequest): void;
  /** In Prometheus's text format. */
  render(): Promise<string>;
}

export function createMetrics(connection: Connection, signals: Signals): IMetrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const requests = new Histogram({
    name: "gadget_http_request_duration_seconds",
    help: "HTTP requests that this node answered, other than relay calls.",
    labelNames: ["method", "route", "status"],
    buckets: [0.005, 0.025, 0.1, 0.5, 2.5, 10],
    registers,
  });
  const relayCalls = new Histogram({
    name: "gadget_relay_call_duration_seconds",
    help: "Model calls through this node's relay, to the end of the reply.",
    labelNames: ["status"],
    buckets: [0.5, 2, 5, 15, 60, 300],
    registers,
  });
  const gauge = (name: string, help: string, ...labelNames: string[]): Gauge =>
    new Gauge({ name, help, labelNames, registers });
  const sockets = gauge("gadget_sockets", "Sockets connected to this node.", "kind");
  const openTurns = gauge("gadget_open_turns", "Open turns, on all nodes.", "status");
  const oldestQueued = gauge("gadget_oldest_queued_turn_age_seconds", "The age of the oldest queued turn, or 0.");
  const droneCounts = gauge("gadget_drones", "Drones, on all nodes.", "status");
  const drones = new Drones(connection);

  async function measureTurns(): Promise<void> {
    const groups = await turnModel(connection).aggregate<{ _id: string; count: number; oldest: Date }>(
      [
        { $match: { isOpen: true } },
        { $group: { _id: "$status", count: { $sum: 1 }, oldest: { $min: "$createdAt" } } },
      ],
      // This index holds the open turns alone. Left to itself, MongoDB would read every turn ever made.
      { hint: { isStopRequested: 1 } },
    );
    const byStatus = new Map(groups.map((group) => [group._id, group]));
    for (const status of ["queued", "processing"]) openTurns.set({ status }, byStatus.get(status)?.count ?? 0);
    const oldest = byStatus.get("queued")?.oldest;
    oldestQueued.set(oldest ? (Date.now() - oldest.getTime()) / 1000 : 0);
  }

  async function measureDrones(): Promise<void> {
    const all = await drones.listAll();
    for (const status of droneStatusSchema.options) {
      droneCounts.set({ status }, all.filter((drone) => drone.status === status).length);
    }
  }

  return {
    contentType: registry.contentType,
    record({ method, route, status, ms }) {
      if (route.startsWith(`${RELAY_PREFIX}/`)) relayCalls.observe({ status }, ms / 1000);
      else requests.observe({ method, route, status }, ms / 1000);
    },
    async render() {
      await Promise.all([measureTurns(), measureDrones()]);
      sockets.set({ kind: "client" }, signals.clients.sockets.size);
      sockets.set({ kind: "drone" }, signals.drones.sockets.size);
      return registry.metrics();
    },
  };
}
