import { promisify } from "node:util";
import { GadgetError, type IRoute, idSchema, parseInput, SCHEDULE_LIMITS } from "@gadget/api";
import express, { type Request, type RequestHandler, type Response } from "express";
import type { ILimits } from "../config.ts";

const KIB = 1024;
const MIB = 1024 * KIB;
/** JSON may write a character as `\uXXXX`. */
const BYTES_PER_CHARACTER = 6;

export interface IRouteInput {
  id?: string;
  query?: object;
  body?: object;
}

interface IBodyRule {
  parse: RequestHandler;
  tooLarge: string;
}

/** Makes what reads and validates a route's input. An upload's bytes are left in `request.body`. */
export function inputReader(
  route: IRoute,
  limits: ILimits,
): (request: Request, response: Response) => Promise<IRouteInput> {
  const rule = bodyRuleOf(route, limits);
  return async (request, response) => {
    const id = request.params.id as string | undefined;
    if (id !== undefined && !idSchema.safeParse(id).success) {
      throw new GadgetError("not_found", "Nothing has this id: an id is 24 hexadecimal digits. Check the address.");
    }
    if (rule) await readBody(rule, request, response);
    return {
      id,
      query: route.query && (parseInput(route.query, request.query) as object),
      body: route.body && (parseInput(route.body, request.body ?? {}) as object),
    };
  };
}

function bodyRuleOf(route: IRoute, { uploadBytes, promptCharacters }: ILimits): IBodyRule | undefined {
  if (route.isStreamed) return undefined;
  if (route.isUpload && route.access === "public") {
    const limit = SCHEDULE_LIMITS.payloadBytes;
    return {
      // A signature is over the bytes as they were sent.
      parse: express.raw({ limit, inflate: false, type: () => true }),
      tooLarge: `A webhook's body can be at most ${limit / MIB} MB. Send less.`,
    };
  }
  if (route.isUpload) {
    return {
      parse: express.raw({ limit: uploadBytes, type: () => true }),
      tooLarge: `A file can be at most ${uploadBytes / MIB} MB. Send a smaller one, or ask an admin to raise GADGET_MAX_UPLOAD_MB.`,
    };
  }
  if (!route.body) return undefined;
  if (route.access === "public") return jsonRule(16 * KIB, "This request can be at most 16 KB. Check what it sends.");
  const megabytes = Math.ceil((promptCharacters * BYTES_PER_CHARACTER + 64 * KIB) / MIB);
  return jsonRule(
    megabytes * MIB,
    `A request can be at most ${megabytes} MB, and a prompt ${promptCharacters.toLocaleString("en")} characters. ` +
      "Send less, or ask an admin to raise GADGET_MAX_PROMPT_CHARACTERS.",
  );
}

/** Any content type is taken, because `curl -d` calls JSON a form. origin.ts keeps real forms out. */
function jsonRule(limit: number, tooLarge: string): IBodyRule {
  return { parse: express.json({ limit, type: () => true }), tooLarge };
}

async function readBody({ parse, tooLarge }: IBodyRule, request: Request, response: Response): Promise<void> {
  try {
    await promisify<Request, Response>(parse)(request, response);
  } catch (error) {
    const { status, type, message } = error as Error & { status: number; type?: string };
    if (status === 413) throw new GadgetError("too_large", tooLarge);
    // The parser's own message quotes the body, which may hold a password.
    const cause = type === "entity.parse.failed" ? "its body is not a JSON object" : message;
    throw new GadgetError("invalid", `The request could not be read: ${cause}.`);
  }
}
