// Makes restored data agree with itself, since its collections were read one after another, and with the drones, which
// went on working after the backup.
import type { Connection, Model } from "mongoose";
import { Server } from "socket.io";
import { Blobs } from "../../blobs/blobs.ts";
import { codeModel } from "../../channels/code-model.ts";
import { closeChannelWork } from "../../channels/threads/forget.ts";
import { chatSessionModel, newNote } from "../../chat-sessions/chat-session-model.ts";
import { droneModel } from "../../drones/drone-model.ts";
import { purgeSession } from "../../housekeeping/purge.ts";
import { reconcileFacts } from "../../memory/reconcile.ts";
import { reconcileReference } from "../../reference/reconcile.ts";
import { passageModel } from "../../search/passage-model.ts";
import { notePlaceOf } from "../../session-tree/turn-paths.ts";
import { Signals } from "../../sockets/signals.ts";
import { batchModel } from "../../turns/batch-model.ts";
import { Leases } from "../../turns/leases.ts";
import { TurnLog } from "../../turns/turn-log.ts";
import { turnModel } from "../../turns/turn-model.ts";
import { TurnWriter } from "../../turns/turn-writer.ts";
import { closePendingStarts } from "./pending-starts.ts";

/** Returns how many open turns it ended. */
export async function reconcile(connection: Connection, takenAt: Date): Promise<number> {
  const restored = `The service was restored from a backup of ${takenAt.toISOString().slice(0, 16).replace("T", " ")} UTC`;
  await removeOrphans(connection);
  await reconcileFacts(connection);
  await reconcileReference(connection);
  const endedTurns = await closeTurns(connection, restored);
  await closePendingStarts(connection, restored);
  await closeChannelWork(connection);
  await releaseCheckouts(connection, restored);
  // A pairing code may have been used or burnt since.
  await codeModel(connection).deleteMany();
  return endedTurns;
}

/** Chat sessions and turns that began during the backup are in its later collections alone. */
async function removeOrphans(connection: Connection): Promise<void> {
  const [sessions, turns, batches] = [chatSessionModel(connection), turnModel(connection), batchModel(connection)];
  for (const id of await danglingIds(turns, "session", sessions.collection.name)) await purgeSession(connection, id);
  await batches.deleteMany({ turn: { $in: await danglingIds(batches, "turn", turns.collection.name) } });
  const passages = passageModel(connection);
  const lost = await danglingIds(passages, "source", turns.collection.name, { kind: "turn" });
  await passages.deleteMany({ kind: "turn", source: { $in: lost } });
}

async function danglingIds<Record>(
  model: Model<Record>,
  field: string,
  target: string,
  only: object = {},
): Promise<string[]> {
  const dangling = await model.aggregate<{ _id: string }>([
    { $match: only },
    { $sort: { [field]: 1 } },
    { $group: { _id: `$${field}` } },
    { $lookup: { from: target, localField: "_id", foreignField: "_id", as: "found" } },
    { $match: { found: [] } },
  ]);
  return dangling.map(({ _id }) => _id);
}

/**
 * No log can say what an open turn did after the backup, so resuming it could run a command twice. It is ended, and a
 * person decides. A turn whose log had ended only has its result carried to its chat session.
 */
async function closeTurns(connection: Connection, restored: string): Promise<number> {
  const log = new TurnLog(connection, new Blobs(connection));
  // A server that is attached to nothing: there is nobody to tell.
  const signals = new Signals(new Server({ serveClient: false }));
  const writer = new TurnWriter(connection, log, new Leases(connection, signals.recent), signals);
  let ended = 0;
  for await (const session of chatSessionModel(connection).find({}, "stats").lean()) {
    const isUncounted = { position: { $gt: session.stats.throughPosition } };
    const turns = turnModel(connection).find({ session: session._id, $or: [isUncounted, { isOpen: true }] });
    for (const turn of await turns.sort({ position: 1 }).lean()) {
      if (turn.isOpen) await cutAtGap(connection, turn._id);
      const tail = await log.tail(turn._id);
      if (!tail?.endedBy) ended++;
      const error = tail
        ? `${restored}, when this turn was running. It may have done more since. Check, then send a prompt to go on.`
        : `${restored}, when this prompt was waiting. It may have run since. Check, then send it again.`;
      await writer.end(turn, "error", error);
    }
  }
  return ended;
}

/** The backup may have passed the place of a batch just before it was stored, and still have met the next. */
async function cutAtGap(connection: Connection, turnId: string): Promise<void> {
  const batches = batchModel(connection);
  const ranges = await batches.find({ turn: turnId }, "firstSeq lastSeq").sort({ firstSeq: 1 }).lean();
  const gap = ranges.find(({ firstSeq }, index) => firstSeq !== (ranges[index - 1]?.lastSeq ?? 0) + 1);
  if (gap) await batches.deleteMany({ turn: turnId, firstSeq: { $gte: gap.firstSeq } });
}

/**
 * A drone may hold later files than the database knows of, or a later epoch, under which it would refuse the chat
 * session for good. Under a higher epoch still, it sets its copy aside and restores the checkpoint. The clock is higher
 * than any count of moves, and than what an earlier restore chose.
 */
async function releaseCheckouts(connection: Connection, restored: string): Promise<void> {
  const sessions = chatSessionModel(connection);
  const text =
    `${restored}, and the files went back to their last saved checkpoint. ` +
    "Later changes, and ignored files such as installed packages, are not in them.";
  for await (const session of sessions.find({ status: { $ne: "deleted" } }, "epoch drone lastSwitch").lean()) {
    const { _id, epoch, drone } = session;
    const place = await notePlaceOf(turnModel(connection), session);
    const note = drone && place.afterPosition > 0 && { $push: { notes: newNote("move", text, place) } };
    await sessions.updateOne({ _id }, { epoch: Math.max(epoch + 1, Date.now()), hasUnsavedWork: false, ...note });
  }
  // No drone holds anything now, so none is waited for.
  await droneModel(connection).updateMany({}, { isOnline: false, state: "left", usedSlots: 0 });
}
