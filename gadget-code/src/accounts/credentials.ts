import type { IncomingHttpHeaders } from "node:http";
import { GadgetError } from "@gadget/api";
import { parse } from "cookie";
import type { CookieOptions, Request, Response } from "express";
import { SIGN_IN_SECONDS } from "./sign-in-tokens.ts";

/** The token of a request or a socket's handshake. */
export function tokenOf(headers: IncomingHttpHeaders): string | undefined {
  const bearer = /^Bearer\s+(\S+)$/i.exec(headers.authorization ?? "")?.[1];
  return bearer ?? (parse(headers.cookie ?? "")[cookieName(headers)] || undefined);
}

export function notSignedIn(): GadgetError {
  return new GadgetError("unauthenticated", "You are not signed in. Sign in first.");
}

export function setTokenCookie(request: Request, response: Response, token: string): void {
  response.cookie(cookieName(request.headers), token, { ...cookieOptions(request), maxAge: SIGN_IN_SECONDS * 1000 });
}

export function clearTokenCookie(request: Request, response: Response): void {
  response.clearCookie(cookieName(request.headers), cookieOptions(request));
}

/** A browser shares cookies between the ports of a host, so two services there would sign each other out. */
function cookieName(headers: IncomingHttpHeaders): string {
  const port = /:(\d+)$/.exec(headers.host ?? "")?.[1];
  return port ? `gadget_token_${port}` : "gadget_token";
}

function cookieOptions(request: Request): CookieOptions {
  return { httpOnly: true, sameSite: "lax", secure: request.secure, path: request.app.locals.basePath || "/" };
}
