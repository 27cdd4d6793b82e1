import type { IncomingHttpHeaders } from "node:http";
import { GadgetError } from "@gadget/api";

/** A browser attaches our cookie to requests from other pages on this host too, and names such a page in `Origin`. */
export function refuseForeignOrigin({ origin, host }: IncomingHttpHeaders): void {
  if (origin === undefined || URL.parse(origin)?.host === host?.toLowerCase()) return;
  throw new GadgetError(
    "forbidden",
    `A page at ${origin} may not call this service. If a proxy is in between, make it pass on the Host header.`,
  );
}
