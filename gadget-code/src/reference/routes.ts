import { pipeline } from "node:stream/promises";
import { REFERENCE_LIMITS, type referenceRoutes } from "@gadget/api";
import { limitAtOnce } from "../http/at-once.ts";
import type { Handlers } from "../http/handlers.ts";
import { wholeList } from "../paging.ts";
import type { Projects } from "../projects/projects.ts";
import type { Signals } from "../sockets/signals.ts";
import { toDocument } from "./document-model.ts";
import type { IReference } from "./reference.ts";

export function referenceHandlers(
  { documents, files, search }: IReference,
  projects: Projects,
  signals: Signals,
): Handlers<keyof typeof referenceRoutes> {
  const atOnce = limitAtOnce(REFERENCE_LIMITS.uploadsAtOnce, "uploads of documents");
  return {
    async listDocuments({ user, id }) {
      await projects.own(user._id, id);
      return wholeList((await documents.list(id)).map(toDocument));
    },
    async uploadDocument({ user, id, query, request }) {
      const project = await projects.own(user._id, id);
      const document = await atOnce(user._id, () =>
        documents.upload(project, query.name, request.body ?? Buffer.alloc(0)),
      );
      signals.changed(user._id, { kind: "reference" });
      return toDocument(document);
    },
    async downloadDocument({ user, id, query, response }) {
      await projects.own(user._id, id);
      const { name, length, stream } = await documents.open(id, query.name);
      // Never its own type, so that nothing uploaded runs on this origin.
      response.attachment(name).type("application/octet-stream").set("content-length", String(length));
      await pipeline(stream, response);
    },
    async deleteDocument({ user, id, query }) {
      await projects.own(user._id, id);
      await documents.delete(id, query.name);
      signals.changed(user._id, { kind: "reference" });
    },
    async getFileIndex({ user, id }) {
      await projects.own(user._id, id);
      return files.describe(id);
    },
    async clearFileIndex({ user, id }) {
      await projects.own(user._id, id);
      await files.clear(id);
      signals.changed(user._id, { kind: "reference" });
    },
    async searchReference({ user, id, query }) {
      await projects.own(user._id, id);
      return wholeList(await search.find({ user: user._id, project: id, tree: await files.searchedLast(id) }, query.q));
    },
  };
}
