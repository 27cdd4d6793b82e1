import { type IDroneRecord, SILENCE_MS } from "./drone-model.ts";

/**
 * Measures a drone's silence only over time in which this node could have heard it. So after an outage of the service
 * or the database every lease starts afresh, and the first drone to reconnect cannot take the others' turns.
 */
export class LeaseClock {
  readonly #leaseMs: number;
  #listeningSince = Date.now();
  #lastTick = Date.now();

  constructor(leaseSeconds: number) {
    this.#leaseMs = leaseSeconds * 1000;
  }

  /** To be called about once a second, each time that the database has answered. */
  tick(): void {
    if (!this.isListening) this.#listeningSince = Date.now();
    this.#lastTick = Date.now();
  }

  get isListening(): boolean {
    return Date.now() - this.#lastTick < SILENCE_MS;
  }

  isSilentFor(drone: IDroneRecord, milliseconds: number): boolean {
    if (drone.state === "left") return true;
    const silence = Date.now() - Math.max(drone.lastSeenAt.getTime(), this.#listeningSince);
    return this.isListening && silence > Math.min(milliseconds, this.#leaseMs);
  }

  hasLapsed(drone: IDroneRecord): boolean {
    return this.isSilentFor(drone, this.#leaseMs);
  }
}
