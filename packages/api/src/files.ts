import { z } from "zod";
import { countSchema } from "./common.ts";
import { fileQuery, flag, type IRoute } from "./route.ts";

const folderEntrySchema = z.object({
  name: z.string(),
  /** Also true of a link to a folder in the checkout. */
  isFolder: z.boolean(),
  isLink: z.boolean(),
  /** Against HEAD, as of the last checkpoint. A folder is `modified` when anything in it has changed. */
  status: z.enum(["added", "modified", "ignored"]).optional(),
});
export type IFolderEntry = z.infer<typeof folderEntrySchema>;

/** Folders come first. `total` also counts the entries past the limit. */
export const folderSchema = z.object({ entries: z.array(folderEntrySchema), total: countSchema });
export type IFolder = z.infer<typeof folderSchema>;

/** `version` changes whenever the file is written. */
export const fileInfoSchema = z.object({ size: countSchema, version: z.string(), isBinary: z.boolean() });
export type IFileInfo = z.infer<typeof fileInfoSchema>;

export const textSearchSchema = z.object({
  q: z.string().regex(/^[^\n\0]{1,1000}$/, "must be one line of at most 1,000 characters"),
  matchCase: flag,
  regex: flag,
});
export type ITextSearch = z.infer<typeof textSearchSchema>;

const textMatchSchema = z.object({ line: countSchema, before: z.string(), text: z.string(), after: z.string() });
export type ITextMatch = z.infer<typeof textMatchSchema>;

export const textMatchesSchema = z.object({
  files: z.array(z.object({ path: z.string(), matches: z.array(textMatchSchema) })),
  isPartial: z.boolean(),
});
export type ITextMatches = z.infer<typeof textMatchesSchema>;

export const fileMoveSchema = z.object({ from: fileQuery.shape.path, to: fileQuery.shape.path });

export const fileRoutes = {
  /** The root is `.`. Between turns, `rescan` first brings the status up to date with what a terminal has changed. */
  listFolder: {
    method: "GET",
    path: "/chat-sessions/:id/folder",
    query: fileQuery.extend({ rescan: flag }),
    response: folderSchema,
  },
  createFolder: { method: "POST", path: "/chat-sessions/:id/folder", body: fileQuery },
  getFileInfo: { method: "GET", path: "/chat-sessions/:id/file-info", query: fileQuery, response: fileInfoSchema },
  /** Streams a file of any size, as an attachment. */
  downloadFile: { method: "GET", path: "/chat-sessions/:id/file-download", query: fileQuery, isFile: true },
  /** A file, a link or a whole folder. Nothing is replaced. */
  moveFile: { method: "POST", path: "/chat-sessions/:id/file/move", body: fileMoveSchema },
  /** A file, a link or a whole folder. */
  deleteFile: { method: "DELETE", path: "/chat-sessions/:id/file", query: fileQuery },
  searchFiles: {
    method: "GET",
    path: "/chat-sessions/:id/text-matches",
    query: textSearchSchema,
    response: textMatchesSchema,
  },
} as const satisfies Record<string, IRoute>;
