import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { dropPlantedCookies } from "../accounts/credentials.ts";
import type { IExposure } from "./exposure.ts";
import { stripPrefix } from "./path-prefix.ts";
import { isForPreview } from "./preview-hosts.ts";

export interface IPreviewListeners {
  request(request: IncomingMessage, response: ServerResponse): void;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
}

/**
 * Gives each request either to the previews or to the service's own listeners, never to both. Call it after Socket.IO
 * has attached, because that puts itself ahead of the listeners that it finds.
 */
export function divideByHost(server: Server, exposure: IExposure, previews: IPreviewListeners): void {
  for (const event of ["request", "upgrade"] as const) {
    const own = server.listeners(event);
    server.removeAllListeners(event).on(event, (request: IncomingMessage, ...rest: unknown[]) => {
      if (isForPreview(request, exposure)) return Reflect.apply(previews[event], previews, [request, ...rest]);
      stripPrefix(request, exposure.basePath);
      dropPlantedCookies(request, exposure);
      for (const listener of own) listener.call(server, request, ...rest);
    });
  }
}
