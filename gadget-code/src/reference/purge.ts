import type { Connection } from "mongoose";
import { blobFolders } from "../blobs/blob-folders.ts";
import { Blobs } from "../blobs/blobs.ts";
import { documentModel } from "./document-model.ts";
import { fileTreeModel, fileVersionModel } from "./file-models.ts";

/** All but the passages, which go with the project's others. */
export async function purgeReference(connection: Connection, project: string): Promise<void> {
  await fileTreeModel(connection).deleteMany({ project });
  await fileVersionModel(connection).deleteMany({ project });
  await documentModel(connection).deleteMany({ project });
  await new Blobs(connection).removeFolder(blobFolders.documents(project));
}

/** Leaves the versions that no other chat session has to the next sweep, unless a search claims them first. */
export async function forgetFileTree(connection: Connection, sessionId: string): Promise<void> {
  const trees = fileTreeModel(connection);
  const tree = await trees.findById(sessionId, "project").lean();
  if (!tree) return;
  const { project } = tree;
  const versions = fileVersionModel(connection);
  const unclaimed = new Set(await versions.distinct("source", { project }));
  for await (const other of trees.find({ project, _id: { $ne: sessionId } }).lean()) {
    for (const version of other.versions) unclaimed.delete(version);
  }
  await versions.updateMany({ project, source: { $in: [...unclaimed] } }, { usedAt: new Date(0) });
  await trees.deleteOne({ _id: sessionId });
}
