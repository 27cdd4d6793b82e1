import type { IncomingMessage } from "node:http";

/** Nothing that could leave the origin, an attribute or a cookie's path. */
export const PATH_PREFIX = /^(\/(?!\.\.?(\/|$))[\w.~%@+-]+)*$/;

/** The path under which the client sees the service: the configured one, or else the one that a proxy names. */
export function prefixOf({ headers }: IncomingMessage, basePath: string): string {
  const forwarded = String(headers["x-forwarded-prefix"] ?? "").replace(/\/+$/, "");
  return basePath || (PATH_PREFIX.test(forwarded) ? forwarded : "");
}

/** Some proxies pass the prefix on and some strip it. After this, routes never see it. */
export function stripPrefix(request: IncomingMessage, basePath: string): void {
  const prefix = prefixOf(request, basePath);
  if (!prefix || !request.url?.startsWith(prefix)) return;
  const rest = request.url.slice(prefix.length);
  if (rest.startsWith("/")) request.url = rest;
  else if (rest === "" || rest.startsWith("?")) request.url = `/${rest}`;
}
