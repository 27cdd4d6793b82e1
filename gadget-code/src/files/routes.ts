import { pipeline } from "node:stream/promises";
import type { fileRoutes } from "@gadget/api";
import type { CheckoutFiles } from "../checkouts/checkout-files.ts";
import type { Handlers } from "../http/handlers.ts";
import type { FileTree } from "./file-tree.ts";

export function fileTreeRoutes(tree: FileTree, files: CheckoutFiles): Handlers<keyof typeof fileRoutes> {
  return {
    listFolder: ({ user, id, query }) => tree.list(user._id, id, query.path, query.rescan),
    getFileInfo: ({ user, id, query }) => tree.describe(user._id, id, query.path),
    searchFiles: ({ user, id, query }) => tree.search(user._id, id, query),
    createFolder: ({ user, id, body }) => tree.createFolder(user._id, id, body.path),
    moveFile: ({ user, id, body }) => tree.move(user._id, id, body.from, body.to),
    deleteFile: ({ user, id, query }) => tree.delete(user._id, id, query.path),
    async downloadFile({ user, id, query, response }) {
      const { size, chunks } = await files.open(user._id, id, query.path);
      response.attachment(query.path).type("application/octet-stream").set("content-length", String(size));
      // A failure has by then cut the connection short, which is the only way left to tell the client.
      await pipeline(chunks, response).catch(() => undefined);
    },
  };
}
