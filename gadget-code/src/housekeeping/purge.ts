import type { Connection } from "mongoose";
import { blobFolders } from "../blobs/blob-folders.ts";
import { Blobs } from "../blobs/blobs.ts";
import { forgetDeliveriesOf } from "../channels/threads/forget.ts";
import { chatSessionModel } from "../chat-sessions/chat-session-model.ts";
import { factModel } from "../memory/fact-model.ts";
import { projectModel } from "../projects/project-model.ts";
import { forgetEntrant, raceModel } from "../races/race-model.ts";
import { forgetFileTree, purgeReference } from "../reference/purge.ts";
import { runModel } from "../schedules/run-model.ts";
import { scheduleModel } from "../schedules/schedule-model.ts";
import { passageModel } from "../search/passage-model.ts";
import { batchModel } from "../turns/batch-model.ts";
import { turnModel } from "../turns/turn-model.ts";

/** Longer than any write that was under way when a chat session was deleted. */
const LATE_WRITES_MS = 60 * 60_000;
const ERASED = {
  name: "",
  branch: "",
  notes: [],
  marks: [],
  leftFiles: {},
  checkpoint: null,
  drone: null,
  lastMove: null,
  unread: null,
  shipment: null,
};

/** Hides a chat session and fences its drone in one write, then frees what it stored. */
export async function purgeSession(connection: Connection, sessionId: string): Promise<void> {
  await chatSessionModel(connection).updateOne(
    { _id: sessionId },
    { status: "deleted", lastActiveAt: new Date(), ...ERASED, isPurgeDue: true, $inc: { epoch: 1 } },
  );
  await purgeContents(connection, sessionId);
}

export async function purgeProject(connection: Connection, projectId: string): Promise<void> {
  await raceModel(connection).deleteMany({ project: projectId });
  await scheduleModel(connection).deleteMany({ project: projectId });
  await runModel(connection).deleteMany({ project: projectId });
  await factModel(connection).deleteMany({ project: projectId });
  await purgeReference(connection, projectId);
  for (const sessionId of await chatSessionModel(connection).distinct("_id", { project: projectId })) {
    await purgeSession(connection, sessionId);
  }
  await passageModel(connection).deleteMany({ project: projectId });
  await new Blobs(connection).removeFolder(blobFolders.packs({ kind: "project", id: projectId }));
  await projectModel(connection).deleteOne({ _id: projectId });
}

/** Completes deletions that a crash cut short, and frees what arrived after them. */
export async function purgeTombstones(connection: Connection): Promise<void> {
  const sessions = chatSessionModel(connection);
  // A draft that is still being filled has its time in the future.
  const tombstones = await sessions
    .find({ isPurgeDue: true, lastActiveAt: { $lte: new Date() } }, "lastActiveAt")
    .lean();
  for (const { _id, lastActiveAt } of tombstones) {
    await purgeContents(connection, _id);
    if (Date.now() - lastActiveAt.getTime() > LATE_WRITES_MS)
      await sessions.updateOne({ _id }, { ...ERASED, isPurgeDue: false });
  }
}

async function purgeContents(connection: Connection, sessionId: string): Promise<void> {
  const blobs = new Blobs(connection);
  await forgetEntrant(raceModel(connection), sessionId);
  await turnModel(connection).deleteMany({ session: sessionId });
  await batchModel(connection).deleteMany({ session: sessionId });
  await forgetDeliveriesOf(connection, sessionId);
  await passageModel(connection).deleteMany({ session: sessionId });
  await forgetFileTree(connection, sessionId);
  await blobs.removeFolder(blobFolders.events(sessionId));
  await blobs.removeFolder(blobFolders.conversations(sessionId));
  await blobs.removeFolder(blobFolders.attachments(sessionId));
  await blobs.removeFolder(blobFolders.packs({ kind: "session", id: sessionId }));
}
