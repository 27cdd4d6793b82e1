import type { IRoute, IUser, RouteName } from "@gadget/api";
import type { Request, Response } from "express";
import { RateLimited } from "../accounts/rates.ts";
import { type AuditLog, type IDeed, outcomeOf } from "../audit/audit-log.ts";
import { detailsOf } from "../audit/details.ts";
import type { IRouteInput } from "./request-input.ts";

/** A turn's own log has the first two, and a schedule's runs the last. All would drown the rest. */
const UNRECORDED: ReadonlySet<RouteName> = new Set([
  "createTurn",
  "stopTurn",
  "renewPreview",
  "markInboxRead",
  "receiveWebhook",
]);

export interface IRouteCall {
  name: RouteName;
  route: IRoute;
  user: IUser | undefined;
  request: Request;
  response: Response;
  /** Set once the request has been read and found valid. */
  input?: IRouteInput;
}

/** For a handler whose path and answer do not tell who acted, or on what. */
export function noteForAudit(response: Response, note: Partial<IDeed>): void {
  response.locals.auditNote = { ...response.locals.auditNote, ...note };
}

/** Runs a route's work and, if the route changes anything, records how it ended before the caller is answered. */
export async function auditRoute(audit: AuditLog, call: IRouteCall, work: () => Promise<unknown>): Promise<unknown> {
  if (call.route.method === "GET" || UNRECORDED.has(call.name)) return work();
  // Asked now, because a client that has hung up no longer has an address.
  const address = call.request.ip ?? null;
  try {
    const result = await work();
    await audit.record(deedOf(call, address, result), "ok");
    return result;
  } catch (error) {
    // A stranger must not be able to fill the disk, so only what the limit on sign-ins has counted is kept.
    const isNoise = error instanceof RateLimited ? error.isRepeat : !call.user && !call.input;
    if (!isNoise) await audit.record(deedOf(call, address), outcomeOf(error));
    throw error;
  }
}

function deedOf({ name, user, input, response }: IRouteCall, address: string | null, result?: unknown): IDeed {
  return {
    actor: user?.email ?? null,
    address,
    action: name,
    resource: input?.id ?? Object(result)._id ?? null,
    details: detailsOf({ ...input?.query, ...input?.body }),
    ...response.locals.auditNote,
  };
}
