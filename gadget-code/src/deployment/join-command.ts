import type { Request } from "express";
import { commandFor, quoteForShell } from "../invocation.ts";

/** The line that a person pastes on another machine to run a drone there. */
export function joinCommandFor(request: Request, token: string): string {
  const server = quoteForShell(`${request.protocol}://${request.host}`);
  return `GADGET_DRONE_TOKEN=${token} ${commandFor("gadget-drone")} --server ${server} --workspace ~/gadget-drone`;
}
