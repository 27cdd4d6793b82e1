import { z } from "zod";
import { countSchema, idSchema, listOf, timeSchema } from "./common.ts";
import { REFERENCE_LIMITS } from "./limits.ts";
import type { IRoute } from "./route.ts";

const documentNameSchema = z
  .string()
  .trim()
  .min(1, "must not be empty")
  .max(255, "must be at most 255 characters")
  .regex(/^\P{Cc}*$/u, "must not hold a line break or another control character");

const documentSchema = z.object({
  name: documentNameSchema,
  size: countSchema,
  /** Of a PDF. */
  pages: countSchema.optional(),
  uploadedAt: timeSchema,
});
export type IDocument = z.infer<typeof documentSchema>;

const referenceHitSchema = z.object({
  kind: z.enum(["file", "document"]),
  /** A file's path in the checkout, or a document's name. */
  path: z.string(),
  /** From 1. For a PDF or a web page, in the text that was taken from it. */
  line: countSchema,
  endLine: countSchema,
  /** Of a PDF. */
  page: countSchema.optional(),
  text: z.string(),
});
export type IReferenceHit = z.infer<typeof referenceHitSchema>;

/** As of the checkout that was searched last. */
const fileIndexSchema = z.object({
  files: countSchema,
  bytes: countSchema,
  /** Those that an interrupted indexing has yet to take in. */
  waitingFiles: countSchema,
  /** Both are null until an agent has searched the project. */
  checkedAt: timeSchema.nullable(),
  session: idSchema.nullable(),
});
export type IFileIndex = z.infer<typeof fileIndexSchema>;

export const referenceQuerySchema = z.object({
  q: z
    .string()
    .trim()
    .min(1, "must not be empty")
    .max(REFERENCE_LIMITS.queryCharacters, `must be at most ${REFERENCE_LIMITS.queryCharacters} characters`),
});

const named = z.object({ name: documentNameSchema });

export const referenceRoutes = {
  listDocuments: { method: "GET", path: "/projects/:id/documents", response: listOf(documentSchema) },
  /** Replaces the document of that name, in whatever letter case. */
  uploadDocument: {
    method: "PUT",
    path: "/projects/:id/document",
    query: named,
    isUpload: true,
    response: documentSchema,
  },
  downloadDocument: { method: "GET", path: "/projects/:id/document", query: named, isFile: true },
  deleteDocument: { method: "DELETE", path: "/projects/:id/document", query: named },
  getFileIndex: { method: "GET", path: "/projects/:id/file-index", response: fileIndexSchema },
  clearFileIndex: { method: "DELETE", path: "/projects/:id/file-index" },
  /** Best first. `NAME:LINE` gives a document's passages from that line on instead. */
  searchReference: {
    method: "GET",
    path: "/projects/:id/reference",
    query: referenceQuerySchema,
    response: listOf(referenceHitSchema),
  },
} as const satisfies Record<string, IRoute>;
