import { z } from "zod";
import type { IRoute } from "./route.ts";

const PORT_RULE = "must be a number from 1 to 65535";
export const previewPortSchema = z.int(PORT_RULE).min(1, PORT_RULE).max(65_535, PORT_RULE);
const previewSchema = z.object({ port: previewPortSchema });

export const previewRoutes = {
  /** The address opens the preview once, within a minute. */
  openPreview: {
    method: "POST",
    path: "/chat-sessions/:id/preview",
    body: previewSchema.extend({ path: z.string().max(2000).startsWith("/").default("/") }),
    response: z.object({ url: z.string() }),
  },
  /** 404 once it has expired. */
  renewPreview: { method: "POST", path: "/chat-sessions/:id/preview/renew", body: previewSchema },
} as const satisfies Record<string, IRoute>;
