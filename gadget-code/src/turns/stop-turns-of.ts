import type { Connection } from "mongoose";
import { turnModel } from "./turn-model.ts";

/** Stores a stop for each of a user's open turns. Heartbeats and the sweeper do the rest, so any process can call it. */
export async function stopTurnsOf(connection: Connection, userId: string): Promise<void> {
  await turnModel(connection).updateMany(
    { user: userId, isOpen: true },
    { isStopRequested: true, $min: { stopRequestedAt: new Date() } },
  );
}
