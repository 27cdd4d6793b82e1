// These name their collections and make no model, so that a service with no channel never creates them.
import type { Connection } from "mongoose";
import { closing, DELIVERIES } from "../delivery/delivery-model.ts";
import { linkModel } from "../link-model.ts";
import { HANDLED, RECEIPTS } from "./receipt-model.ts";
import { THREADS } from "./thread-model.ts";

export async function forgetThreads(connection: Connection, of: { user: string } | { channel: string }): Promise<void> {
  for (const name of [RECEIPTS, DELIVERIES, THREADS]) await connection.collection(name).deleteMany(of);
}

/** An open one is left to the channel's holder, which first takes its buttons away. */
export async function forgetDeliveriesOf(connection: Connection, sessionId: string): Promise<void> {
  await connection.collection(DELIVERIES).deleteMany({ session: sessionId, isOpen: false });
}

/** What was waiting at a backup has very likely been run or sent since. */
export async function closeChannelWork(connection: Connection): Promise<void> {
  await connection.collection(RECEIPTS).updateMany({ isOpen: true }, HANDLED);
  await connection.collection(DELIVERIES).updateMany({ isOpen: true }, closing());
  await linkModel(connection).updateMany({}, { notifiesSince: new Date() });
}
