import type { IncomingMessage } from "node:http";
import { parse } from "cookie";
import { LOCAL_DOMAIN } from "../deployment/exposure.ts";
import { hostNameOf } from "../deployment/preview-hosts.ts";

/** In the IDE's frame, a preview is a third party, whose cookies a browser keeps only with these. */
const IN_ANY_FRAME = "Secure; SameSite=None; Partitioned";
const OURS = /^[\s=]*(__Host-)?gadget_(preview|token(_\d+)?)\s*=/i;
const REPLACED_ATTRIBUTE = /^\s*(domain|secure|samesite|partitioned)\s*(=|$)/i;

export function passTokenOf(request: IncomingMessage): string {
  return parse(request.headers.cookie ?? "")[cookieName(request)] ?? "";
}

export function passCookie(request: IncomingMessage, token: string): string {
  return `${cookieName(request)}=${token}; Path=/; HttpOnly; ${IN_ANY_FRAME}`;
}

export function cookiesForApp(header: string): string {
  return header
    .split(";")
    .filter((cookie) => !OURS.test(cookie))
    .join(";")
    .trim();
}

/** The app's cookies stay on its own host. They lose SameSite, and no request from another site is let in anyway. */
export function cookiesForBrowser(headers: string[]): string[] {
  return headers
    .filter((header) => !OURS.test(header))
    .map((header) => {
      const [pair, ...attributes] = header.split(";");
      return `${[pair, ...attributes.filter((one) => !REPLACED_ATTRIBUTE.test(one))].join(";")}; ${IN_ANY_FRAME}`;
    });
}

/** The prefix keeps a sibling's script from planting it. Under localhost none can, and not every browser takes it. */
function cookieName(request: IncomingMessage): string {
  return hostNameOf(request).endsWith(`.${LOCAL_DOMAIN}`) ? "gadget_preview" : "__Host-gadget_preview";
}
