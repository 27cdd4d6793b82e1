// The app believes that it is opened at localhost, and the browser believes nothing that reaches beyond its origin.
import { cookiesForApp, cookiesForBrowser } from "./cookies.ts";
import type { IPassRecord } from "./pass-model.ts";

export type Headers = Record<string, string | string[] | undefined>;
type Place = Pick<IPassRecord, "origin" | "ideOrigin" | "port">;

const HOP_BY_HOP = /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect|http2-settings)$/;
/** A framework that reads these would find them at odds with Host and Origin. */
const FORWARDING = /^(forwarded|x-forwarded-.*|x-real-ip)$/;
/** These open the app to other origins, act on the whole domain, or give orders to a proxy in front of the service. */
const OVERREACHING =
  /^(access-control-.*|x-frame-options|clear-site-data|strict-transport-security|alt-svc|x-accel-.*|x-sendfile)$/;
const SHARED_CACHING = /^\s*(public|private|s-maxage)\b/i;
const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0", "[::]"];

export function headersForApp(given: Headers, { origin, port }: Place): Headers {
  const local = `http://localhost:${port}`;
  const referer = String(given.referer);
  return {
    ...without(given, HOP_BY_HOP, FORWARDING),
    host: `localhost:${port}`,
    origin: given.origin && local,
    referer: referer.startsWith(`${origin}/`) ? `${local}${referer.slice(origin.length)}` : undefined,
    cookie: cookiesForApp(String(given.cookie ?? "")) || undefined,
  };
}

export function headersForBrowser(given: Headers, place: Place): Headers {
  const listOf = (name: string): string[] => [given[name] ?? []].flat();
  const policies = listOf("content-security-policy").map((one) => one.replace(/frame-ancestors[^;,]*;?/gi, ""));
  const caching = listOf("cache-control").flatMap((value) => value.split(","));
  return {
    ...without(given, HOP_BY_HOP, OVERREACHING),
    location: listOf("location").map((location) => relocated(location, place)),
    "set-cookie": cookiesForBrowser(listOf("set-cookie")),
    "content-security-policy": [...policies, framingPolicy(place)],
    "cache-control": ["private", ...caching.filter((rule) => !SHARED_CACHING.test(rule))].join(","),
    // Also for what a sibling finds in the browser's cache, where no request is made that could be refused.
    "cross-origin-resource-policy": "same-origin",
  };
}

/** An app may frame its own pages. Every ancestor is checked, so the outermost is still the IDE or the app. */
export function framingPolicy({ ideOrigin }: Place): string {
  return `frame-ancestors 'self' ${ideOrigin}`;
}

function relocated(location: string, { origin, port }: Place): string {
  const url = URL.parse(location.replace(/^\/\//, "http://"));
  const isApp = url && LOOPBACK_NAMES.includes(url.hostname) && Number(url.port || 80) === port;
  return isApp ? `${origin}${url.pathname}${url.search}${url.hash}` : location;
}

function without(headers: Headers, ...names: RegExp[]): Headers {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !names.some((pattern) => pattern.test(name))));
}
