import { API_PREFIX, DRONE_API_PREFIX, RELAY_PREFIX } from "@gadget/api";
import type { RequestHandler } from "express";

/** Nothing in it is text that a client chose. */
export interface IServedRequest {
  method: string;
  /** A pattern, such as /api/v1/turns/:id. */
  route: string;
  status: number;
  ms: number;
  userId: string | undefined;
}

const PREFIXES = [API_PREFIX, DRONE_API_PREFIX, RELAY_PREFIX];
/** As nginx has it: the connection closed before the answer was whole. */
const CUT_SHORT = 499;

export function watchRequests(onServed: (request: IServedRequest) => void): RequestHandler {
  return (request, response, next) => {
    const began = performance.now();
    // Express forgets where a router was mounted once an error has left it.
    const path = `${request.path.toLowerCase()}/`;
    const prefix = PREFIXES.find((candidate) => path.startsWith(`${candidate}/`)) ?? "";
    response.once("close", () => {
      const pattern = String(request.route?.path ?? "/*");
      onServed({
        method: request.method,
        route: pattern.startsWith(prefix) ? pattern : `${prefix}${pattern}`,
        status: response.writableEnded ? response.statusCode : CUT_SHORT,
        ms: Math.round((performance.now() - began) * 10) / 10,
        userId: response.locals.user?._id ?? response.locals.userId,
      });
    });
    next();
  };
}
