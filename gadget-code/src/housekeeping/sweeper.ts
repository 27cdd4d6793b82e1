import { setTimeout as sleep } from "node:timers/promises";
import { HEARTBEAT_MS } from "@gadget/api";
import type { Connection } from "mongoose";
import type { Logger } from "pino";
import type { ChannelHolder } from "../channels/channel-holder.ts";
import type { Drones } from "../drones/drones.ts";
import type { LeaseClock } from "../drones/lease-clock.ts";
import { explainFailure } from "../explain-failure.ts";
import type { RaceChores } from "../races/race-chores.ts";
import type { IReference } from "../reference/reference.ts";
import type { Scheduler } from "../schedules/scheduler.ts";
import type { TurnIndexer } from "../search/chats/turn-indexer.ts";
import type { VectorMaker } from "../search/meaning/vector-maker.ts";
import type { Signals } from "../sockets/signals.ts";
import type { TurnStopper } from "../turns/turn-stopper.ts";
import { removeLateWrites } from "./late-writes.ts";
import { purgeTombstones } from "./purge.ts";

export interface ISweeperParts {
  connection: Connection;
  drones: Drones;
  clock: LeaseClock;
  stopper: TurnStopper;
  raceChores: RaceChores;
  scheduler: Scheduler;
  turnIndexer: TurnIndexer;
  vectorMaker: VectorMaker;
  channelHolder: ChannelHolder;
  reference: IReference;
  signals: Signals;
  logger: Logger;
}

const RACES_INTERVAL_MS = 5000;
const SEARCH_INTERVAL_MS = 5000;
const CHANNELS_INTERVAL_MS = 2000;
const MINUTE_MS = 60_000;
const PURGE_INTERVAL_MS = 10 * MINUTE_MS;

/** Does what only the passing of time calls for. Every web node runs it, and each duty is harmless to repeat. */
export function startSweeper(parts: ISweeperParts): () => void {
  const { connection, drones, clock, stopper, raceChores, scheduler, signals, logger } = parts;
  const stopped = new AbortController();

  async function repeat(pauseAfter: (startedAt: number) => number, duty: () => Promise<void>): Promise<void> {
    while (!stopped.signal.aborted) {
      const startedAt = Date.now();
      await duty().catch((error) => explainFailure(error, logger));
      await sleep(pauseAfter(startedAt), undefined, { signal: stopped.signal }).catch(() => undefined);
    }
  }

  void repeat(every(HEARTBEAT_MS), async () => {
    for (const drone of await drones.markSilent()) signals.dronesChanged(drone);
    clock.tick();
    await stopper.pressWaitingStops();
  });
  void repeat(every(RACES_INTERVAL_MS), () => raceChores.doAllDue());
  void repeat(every(PURGE_INTERVAL_MS), () => purgeTombstones(connection));
  void repeat(untilNextMinute, () => scheduler.sweep(new Date()));
  void repeat(every(PURGE_INTERVAL_MS), () => removeLateWrites(connection));
  void repeat(every(SEARCH_INTERVAL_MS), () => parts.turnIndexer.indexAllDue(stopped.signal));
  void repeat(every(SEARCH_INTERVAL_MS), () => parts.vectorMaker.makeAllDue(stopped.signal));
  void repeat(every(CHANNELS_INTERVAL_MS), () => parts.channelHolder.claimFree());
  void repeat(every(PURGE_INTERVAL_MS), () => parts.reference.sweep(new Date()));
  return () => stopped.abort();
}

function every(intervalMs: number): () => number {
  return () => intervalMs;
}

/** A cron time is always on the minute. The wait stays within one even if the clock is set back. */
function untilNextMinute(startedAt: number): number {
  const next = startedAt - (startedAt % MINUTE_MS) + MINUTE_MS;
  return Math.min(MINUTE_MS, Math.max(0, next - Date.now()));
}
