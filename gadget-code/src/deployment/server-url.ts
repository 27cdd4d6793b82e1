import type { Request } from "express";
import type { IExposure } from "./exposure.ts";
import { prefixOf } from "./path-prefix.ts";

/** The service's address, for a person to give to another machine. */
export function serverUrlOf(request: Request): string {
  const { publicUrl, basePath }: IExposure = request.app.locals.exposure;
  return publicUrl ?? `${request.protocol}://${request.headers.host}${prefixOf(request, basePath)}`;
}
