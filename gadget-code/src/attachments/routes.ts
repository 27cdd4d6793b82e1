import { pipeline } from "node:stream/promises";
import type { Handlers } from "../http/handlers.ts";
import type { Attachments } from "./attachments.ts";

export function attachmentRoutes(attachments: Attachments): Handlers<"uploadAttachment" | "readAttachment"> {
  return {
    uploadAttachment: ({ user, id, query, request }) =>
      attachments.upload(user._id, id, query.name, request.body ?? Buffer.alloc(0)),
    async readAttachment({ user, id, query, response }) {
      const { stream, size, imageType } = await attachments.read(user._id, id, query.hash);
      // Only formats that hold no script get their own type, so that nothing uploaded runs on this origin.
      response.set({
        "content-type": imageType ?? "application/octet-stream",
        "content-disposition": imageType ? "inline" : "attachment",
        "content-length": String(size),
      });
      await pipeline(stream, response);
    },
  };
}
