import { setTimeout as sleep } from "node:timers/promises";
import {
  type DroneRequestInput,
  type DroneRequestName,
  type DroneRequestOutput,
  droneRequests,
  GadgetError,
  HEARTBEAT_MS,
  parseInput,
  unwrapReply,
} from "@gadget/api";
import type { Signals } from "../sockets/signals.ts";
import { type IDroneRecord, isReachable } from "./drone-model.ts";
import type { Drones } from "./drones.ts";

/** Long, since a request may have to clone a repository first. A drone that goes away is noticed much sooner. */
const TIMEOUT_MS = 10 * 60_000;
/** Between nodes a message can be lost with no sign of it. The drone goes on working, so a second try is quick. */
const OTHER_NODE_TIMEOUT_MS = 30_000;
/** A drone is given this long to reconnect, as it does after every restart of the service. */
const RECONNECT_MS = 4000;
const RECONNECT_POLL_MS = 100;

export function droneOffline({ name }: IDroneRecord): GadgetError {
  return new GadgetError("unavailable", `The drone “${name}” is offline. Start it, and try again.`);
}

/** Asks a drone to do something, whichever web node holds its socket. */
export class DroneRequests {
  readonly #drones: Drones;
  readonly #signals: Signals;

  constructor(drones: Drones, signals: Signals) {
    this.#drones = drones;
    this.#signals = signals;
  }

  async ask<Name extends DroneRequestName>(
    target: IDroneRecord,
    name: Name,
    input: DroneRequestInput<Name>,
  ): Promise<DroneRequestOutput<Name>> {
    const drone = await this.whenReachable(target);
    const answered = new AbortController();
    const reply = await Promise.race([this.#send(drone, name, input), this.#whenGone(drone, answered.signal)])
      .catch(() => undefined)
      .finally(() => answered.abort());
    if (reply === undefined) {
      throw new GadgetError(
        "unavailable",
        `The drone “${drone.name}” did not answer. Check that it runs, and try again.`,
      );
    }
    return parseInput(droneRequests[name].output, unwrapReply(reply)) as DroneRequestOutput<Name>;
  }

  async #send({ socketId }: IDroneRecord, name: DroneRequestName, input: unknown): Promise<unknown> {
    // A socket on this node is asked directly, which also works while Redis is down.
    const socket = this.#signals.drones.sockets.get(socketId);
    if (socket) return socket.timeout(TIMEOUT_MS).emitWithAck("request", { name, input });
    // The wait also times out when some other node is silent, and the drone's reply then still counts.
    return new Promise((resolve) => {
      const elsewhere = this.#signals.drones.to(socketId).timeout(OTHER_NODE_TIMEOUT_MS);
      elsewhere.emit("request", { name, input }, (_timeout, replies) => resolve(replies[0]));
    });
  }

  async whenReachable(target: IDroneRecord): Promise<IDroneRecord> {
    const deadline = Date.now() + RECONNECT_MS;
    let drone = target;
    while (!isReachable(drone)) {
      if (drone.state === "left" || Date.now() > deadline) throw droneOffline(drone);
      await sleep(RECONNECT_POLL_MS);
      drone = await this.#drones.usable(drone.user, drone._id);
    }
    return drone;
  }

  async #whenGone({ user, _id, socketId }: IDroneRecord, signal: AbortSignal): Promise<undefined> {
    for (;;) {
      await sleep(HEARTBEAT_MS, undefined, { signal });
      const drone = await this.#drones.usable(user, _id);
      if (drone.socketId !== socketId || Date.now() - drone.lastSeenAt.getTime() > 2 * RECONNECT_MS) return undefined;
    }
  }
}
