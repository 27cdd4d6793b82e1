// A browser attaches our cookie to requests from other ports and subdomains too, whatever SameSite says. So a request
// is refused if anything that a browser adds, and a page cannot forge, says that another page made it.
import type { IncomingMessage } from "node:http";
import { TLSSocket } from "node:tls";
import { GadgetError } from "@gadget/api";

/** What a page can send anywhere without the browser asking first. */
const FORM_TYPES = /^\s*(text\/plain|application\/x-www-form-urlencoded|multipart\/form-data)/i;
/** "none" is a person typing the address. */
const OWN_SITES = ["same-origin", "none"];

/** For an API request, or a socket's handshake. */
export function refuseForeignPage(request: IncomingMessage): void {
  const { origin, cookie, authorization, "sec-fetch-site": site, "content-type": type = "" } = request.headers;
  if (origin !== undefined && !isOwnOrigin(origin, request)) {
    throw new GadgetError(
      "forbidden",
      `A page at ${origin} may not call this service. If a proxy is in between, make it pass on the Host header.`,
    );
  }
  if (site !== undefined && !OWN_SITES.includes(site)) {
    throw new GadgetError("forbidden", "A page on another site may not call this service. Open the IDE itself.");
  }
  if (cookie && !authorization && FORM_TYPES.test(type)) {
    throw new GadgetError("forbidden", "A form may not call this service. Send the content type application/json.");
  }
}

/** `Origin: null`, from a sandboxed frame or a file, is no URL and so is never ours. */
function isOwnOrigin(origin: string, { headers, socket }: IncomingMessage): boolean {
  const page = URL.parse(origin);
  // A forged header can only make this stricter.
  const isSecure = socket instanceof TLSSocket || headers["x-forwarded-proto"] === "https";
  if (!page || !(isSecure ? ["https:"] : ["http:", "https:"]).includes(page.protocol)) return false;
  return URL.parse(`${page.protocol}//${headers.host}`)?.host === page.host;
}
