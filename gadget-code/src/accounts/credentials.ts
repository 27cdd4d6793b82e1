import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { GadgetError } from "@gadget/api";
import { parse } from "cookie";
import type { CookieOptions, Request, Response } from "express";
import { type IExposure, isSecure, wildcardOf } from "../deployment/exposure.ts";
import { SIGN_IN_SECONDS } from "./sign-in-tokens.ts";

/** A browser lets no other host set a cookie whose name starts so. */
const HOST_ONLY = "__Host-";

/** The token of a request or a socket's handshake. */
export function tokenOf(headers: IncomingHttpHeaders): string | undefined {
  const bearer = /^Bearer\s+(\S+)$/i.exec(headers.authorization ?? "")?.[1];
  const cookies = parse(headers.cookie ?? "");
  return bearer ?? (cookies[HOST_ONLY + cookieName(headers)] || cookies[cookieName(headers)] || undefined);
}

/** A preview's script can set a cookie for a parent domain that it shares with the IDE, and so pick who is signed in. */
export function dropPlantedCookies(request: IncomingMessage, exposure: IExposure): void {
  if (!hasPreviewsBeside(request, exposure)) return;
  const cookies = request.headers.cookie?.split(";");
  request.headers.cookie = cookies?.filter((cookie) => cookie.trimStart().startsWith(HOST_ONLY)).join(";");
}

export function notSignedIn(): GadgetError {
  return new GadgetError("unauthenticated", "You are not signed in. Sign in first.");
}

export function setTokenCookie(request: Request, response: Response, token: string): void {
  const { name, options } = cookieFor(request);
  response.cookie(name, token, { ...options, maxAge: SIGN_IN_SECONDS * 1000 });
}

export function clearTokenCookie(request: Request, response: Response): void {
  const { name, options } = cookieFor(request);
  response.clearCookie(name, options);
}

/** A browser shares cookies between the ports of a host, so two services there would sign each other out. */
function cookieName(headers: IncomingHttpHeaders): string {
  const port = /:(\d+)$/.exec(headers.host ?? "")?.[1];
  return port ? `gadget_token_${port}` : "gadget_token";
}

function cookieFor(request: Request): { name: string; options: CookieOptions } {
  const { exposure, basePath } = request.app.locals;
  const name = cookieName(request.headers);
  const options = { httpOnly: true, sameSite: "lax", secure: request.secure, path: basePath || "/" } as const;
  if (!hasPreviewsBeside(request, exposure)) return { name, options };
  return { name: HOST_ONLY + name, options: { ...options, path: "/" } };
}

function hasPreviewsBeside(request: IncomingMessage, exposure: IExposure): boolean {
  return wildcardOf(exposure.previewDomain) !== undefined && isSecure(request, exposure);
}
