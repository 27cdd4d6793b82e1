import { setTimeout as sleep } from "node:timers/promises";
import { HEARTBEAT_MS } from "@gadget/api";
import type { Connection } from "mongoose";
import type { Logger } from "pino";
import type { Drones } from "../drones/drones.ts";
import type { LeaseClock } from "../drones/lease-clock.ts";
import { explainFailure } from "../http/failures.ts";
import type { RaceChores } from "../races/race-chores.ts";
import type { Signals } from "../sockets/signals.ts";
import type { TurnStopper } from "../turns/turn-stopper.ts";
import { purgeTombstones } from "./purge.ts";

export interface ISweeperParts {
  connection: Connection;
  drones: Drones;
  clock: LeaseClock;
  stopper: TurnStopper;
  raceChores: RaceChores;
  signals: Signals;
  logger: Logger;
}

const RACES_INTERVAL_MS = 5000;
const PURGE_INTERVAL_MS = 10 * 60_000;

/** Does what only the passing of time calls for. Every web node runs it, and each duty is harmless to repeat. */
export function startSweeper(parts: ISweeperParts): () => void {
  const { connection, drones, clock, stopper, raceChores, signals, logger } = parts;
  const stopped = new AbortController();

  async function repeat(intervalMs: number, duty: () => Promise<void>): Promise<void> {
    while (!stopped.signal.aborted) {
      await duty().catch((error) => explainFailure(error, logger));
      await sleep(intervalMs, undefined, { signal: stopped.signal }).catch(() => undefined);
    }
  }

  void repeat(HEARTBEAT_MS, async () => {
    for (const drone of await drones.markSilent()) signals.dronesChanged(drone);
    clock.tick();
    await stopper.pressWaitingStops();
  });
  void repeat(RACES_INTERVAL_MS, () => raceChores.doAllDue());
  void repeat(PURGE_INTERVAL_MS, () => purgeTombstones(connection));
  return () => stopped.abort();
}
