import { z } from "zod";
import type { BrowserStorage } from "../storage/browser-storage.ts";

const REMEMBERED_SESSIONS = 50;

const layoutSchema = z.object({
  tabs: z.array(z.string()),
  active: z.string().optional(),
  openFolders: z.array(z.string()),
  side: z.enum(["tree", "search"]),
  search: z.object({ q: z.string(), matchCase: z.boolean(), regex: z.boolean() }),
});
export type ILayout = z.infer<typeof layoutSchema>;

const FIRST_LAYOUT: ILayout = {
  tabs: [],
  openFolders: [],
  side: "tree",
  search: { q: "", matchCase: false, regex: false },
};

/** By chat session, the last used first. */
const layoutsSchema = z.array(z.tuple([z.string(), layoutSchema]));

export function readLayout(storage: BrowserStorage, userId: string, sessionId: string): ILayout {
  return new Map(storage.read(`file-layouts.${userId}`, layoutsSchema)).get(sessionId) ?? FIRST_LAYOUT;
}

export function writeLayout(storage: BrowserStorage, userId: string, sessionId: string, layout: ILayout): void {
  const key = `file-layouts.${userId}`;
  const others = (storage.read(key, layoutsSchema) ?? []).filter(([id]) => id !== sessionId);
  storage.write(key, [[sessionId, layout], ...others].slice(0, REMEMBERED_SESSIONS));
}
