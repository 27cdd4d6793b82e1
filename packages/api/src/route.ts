import { z } from "zod";

export interface IRoute {
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** `:id` is the one kind of path parameter. */
  path: string;
  /** Signed-in users by default. */
  access?: "public" | "admin";
  query?: z.ZodType;
  body?: z.ZodType;
  /** Without one, the route answers 204. */
  response?: z.ZodType;
  /** The answer is a file's bytes. */
  isFile?: true;
  /** That file's media type, if it has one of its own. */
  fileType?: string;
  /** The request's body is a file's bytes. */
  isUpload?: true;
  /** The handler reads the upload as it arrives, and limits its size. */
  isStreamed?: true;
}

export const flag = z.union([z.boolean(), z.stringbool()]).default(false);
export const fileQuery = z.object({ path: z.string().min(1).max(4096) });
