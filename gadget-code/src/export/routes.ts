// The rest of this folder, and its libraries, load on first use.
import { pipeline } from "node:stream/promises";
import { EXPORT_LIMITS, GadgetError } from "@gadget/api";
import slugify from "@sindresorhus/slugify";
import { notSignedIn } from "../accounts/credentials.ts";
import { userOf } from "../http/api-router.ts";
import { limitAtOnce } from "../http/at-once.ts";
import type { Handlers } from "../http/handlers.ts";
import { noteForAudit } from "../http/route-audit.ts";
import type { IExportParts } from "./parts.ts";

const FILE_NAME_CHARACTERS = 80;
const STALLED_MS = 5 * 60_000;

export function exportRoutes(parts: IExportParts): Handlers<"exportChatSession" | "importChatSession"> {
  const atOnce = limitAtOnce(EXPORT_LIMITS.importsAtOnce, "imports");
  return {
    async exportChatSession({ user, id, query, response }) {
      const snapshot = await (await import("./snapshot.ts")).takeSnapshot(parts, user._id, id);
      const isJson = query.format === "json";
      const text = isJson
        ? await (await import("./json-export.ts")).jsonOf(parts, snapshot, query.withoutFiles)
        : (await import("./markdown-export.ts")).markdownOf(parts, snapshot);
      const name = `${fileNameOf(snapshot.session.name)}.${isJson ? "json" : "md"}`;
      await pipeline(text, response.attachment(name).type("application/octet-stream"));
    },

    importChatSession: ({ user, id, query, request, response }) =>
      atOnce(user._id, async () => {
        // A sender that has vanished never closes its connection, and would keep its place for ever.
        response.setTimeout(STALLED_MS, () => {
          if (!request.complete) request.destroy();
        });
        try {
          const project = await parts.sessions.activeProject(user._id, id);
          const { importSession } = await import("./import-session.ts");
          const { session, warnings } = await importSession(parts, {
            project,
            droneId: query.droneId,
            bytes: request.iterator({ destroyOnReturn: false }),
            statedBytes: Number(request.headers["content-length"] ?? 0),
            // An upload can be held back for as long as its sender likes, and must not outlast a ban that way.
            async confirmSender() {
              if (!(await userOf(request, parts))) throw notSignedIn();
              if (response.destroyed) throw new GadgetError("conflict", "The import was cancelled.");
            },
          });
          noteForAudit(response, { resource: session._id, details: { projectId: id } });
          return { session: await parts.sessions.present(session), warnings };
        } finally {
          // A browser reads no answer until it has sent everything.
          request.resume();
        }
      }),
  };
}

function fileNameOf(sessionName: string): string {
  const slug = slugify(sessionName, { decamelize: false }).replace(/[^a-z0-9-]/g, "");
  return slug.slice(0, FILE_NAME_CHARACTERS) || "chat-session";
}
