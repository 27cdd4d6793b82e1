// A hostile site can point its own name at this machine (DNS rebinding), and its pages then count as our origin.
// Only the Host header tells them apart, so the service answers to names that a stranger cannot own.
import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { GadgetError } from "@gadget/api";
import { type IExposure, isLoopbackAddress, wildcardOf } from "./exposure.ts";
import { hostNameOf } from "./preview-hosts.ts";

/** Reserved by RFC 6761: nobody can register these. */
const RESERVED_NAME = /(^|\.)localhost$|\.test$/;

export function refusalOfHost(request: IncomingMessage, exposure: IExposure): GadgetError | undefined {
  const { host } = request.headers;
  // A browser always sends one. A load balancer's health check may not.
  if (host === undefined) return undefined;
  const name = hostNameOf(request);
  if (name && isOurs(name, exposure)) return undefined;
  return new GadgetError(
    "forbidden",
    `This service does not answer to the name ${name || host}. ` +
      "If that name is right, start the service with it in GADGET_PUBLIC_URL or GADGET_ALLOWED_HOSTS.",
  );
}

function isOurs(name: string, { names, certificate, isBehindProxy, previewDomain }: IExposure): boolean {
  if (names.includes(name)) return true;
  if (wildcardOf(previewDomain) && name.endsWith(`.${previewDomain?.name}`)) return false;
  if (isIP(name)) return isBehindProxy || certificate !== undefined || isLoopbackAddress(name);
  return RESERVED_NAME.test(name) || certificate?.leaf.checkHost(name) !== undefined;
}
