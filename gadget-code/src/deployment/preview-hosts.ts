// Each preview is an origin of its own, PORT-SESSION.DOMAIN, which is what keeps its page from the IDE and from others.
import type { IncomingMessage } from "node:http";
import { GadgetError } from "@gadget/api";
import type { Request } from "express";
import { bareName, type IExposure, isLoopbackAddress, isSecure, LOCAL_DOMAIN } from "./exposure.ts";
import type { IPreviewDomain } from "./settings.ts";

export interface IPreviewTarget {
  sessionId: string;
  port: number;
}

const PREVIEW_NAME = /^\d+-[0-9a-f]{24}\.(.+)$/;

export function previewNameOf({ sessionId, port }: IPreviewTarget, domain: string): string {
  return `${port}-${sessionId}.${domain}`;
}

export function hostNameOf({ headers: { host } }: IncomingMessage): string {
  return bareName(URL.parse(`http://${host ?? ""}`)?.hostname ?? "");
}

export function isForPreview(request: IncomingMessage, { previewDomain }: IExposure): boolean {
  const domain = PREVIEW_NAME.exec(hostNameOf(request))?.[1];
  return domain !== undefined && (domain === LOCAL_DOMAIN || domain === previewDomain?.name);
}

/** Where the browser that made this request of the IDE can reach a preview. */
export function previewOriginFor(request: Request, target: IPreviewTarget): string {
  const exposure: IExposure = request.app.locals.exposure;
  const { previewDomain } = exposure;
  const { protocol, port } = new URL(ideOriginOf(request));
  const isUsable = previewDomain && (previewDomain.name === LOCAL_DOMAIN || isSecure(request, exposure));
  if (!isUsable && !isOnThisMachine(request)) {
    throw new GadgetError(
      "conflict",
      previewDomain
        ? "Previews need HTTPS. Open the IDE at its https:// address."
        : "A preview needs a host name of its own. Ask an admin to set GADGET_PREVIEW_DOMAIN to a wildcard domain " +
            "that points at this service, or open the IDE at localhost, through an SSH tunnel if need be.",
    );
  }
  const domain: IPreviewDomain = isUsable ? previewDomain : { name: LOCAL_DOMAIN };
  return new URL(`${protocol}//${previewNameOf(target, domain.name)}:${domain.port ?? port}`).origin;
}

export function ideOriginOf(request: Request): string {
  return new URL(`${request.secure ? "https" : "http"}://${request.headers.host}`).origin;
}

/** A tunnel counts. `[::1]` does not, because no content security policy can name it as the preview's framer. */
function isOnThisMachine(request: Request): boolean {
  const name = hostNameOf(request);
  if (name.endsWith(".test")) return isLoopbackAddress(request.ip ?? "");
  return /(^|\.)localhost$/.test(name) || (isLoopbackAddress(name) && !name.includes(":"));
}
