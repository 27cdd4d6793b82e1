import type { Connection } from "mongoose";
import { Blobs } from "../blobs/blobs.ts";
import { projectModel } from "../projects/project-model.ts";
import { passageModel } from "../search/passage-model.ts";
import { documentModel, folderOf } from "./document-model.ts";
import { fileVersionModel } from "./file-models.ts";

/** A backup reads records before passages and blobs, so what came or went meanwhile is in only some of them. */
export async function reconcileReference(connection: Connection): Promise<void> {
  const [documents, versions] = [documentModel(connection), fileVersionModel(connection)];
  const [passages, blobs] = [passageModel(connection), new Blobs(connection)];
  for await (const { _id: project, user } of projectModel(connection).find({}, "user").lean()) {
    const whole: string[] = [];
    for (const document of await documents.find({ project }).lean()) {
      if ((await blobs.list(folderOf(document))).length > 0) whole.push(document._id);
    }
    await documents.deleteMany({ project, _id: { $nin: whole } });
    const place = { user, project, kind: { $in: ["file", "document"] as const } };
    const withPassages = await passages.distinct("source", place);
    await versions.deleteMany({ project, source: { $nin: withPassages } });
    await passages.deleteMany({
      ...place,
      source: { $nin: [...whole, ...(await versions.distinct("source", { project }))] },
    });
  }
}
