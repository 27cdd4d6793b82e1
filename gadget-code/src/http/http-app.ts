import { API_PREFIX, DRONE_API_PREFIX, GadgetError, RELAY_PREFIX } from "@gadget/api";
import express, { type Express, type Router } from "express";
import type { Connection } from "mongoose";
import type { Logger } from "pino";
import type { IExposure } from "../deployment/exposure.ts";
import { refusalOfHost } from "../deployment/host-check.ts";
import { securityHeaders } from "../deployment/security-headers.ts";
import { sendFailures } from "./failures.ts";

export interface IRouters {
  api: Router;
  droneApi: Router;
  relay: Router;
  /** Mounted at the root and first, since it logs and counts every request. */
  operations: Router;
  join: Router;
  ide: Router;
}

export function createHttpApp(routers: IRouters, exposure: IExposure, connection: Connection, logger: Logger): Express {
  const app = express().disable("x-powered-by").disable("etag");
  Object.assign(app.locals, { exposure, basePath: exposure.basePath });
  // One hop: the proxy's own word on the client counts, and what the client put before it does not.
  if (exposure.isBehindProxy) app.set("trust proxy", 1);
  app.use((request, _response, next) => {
    if (exposure.publicUrl?.startsWith("https:")) request.headers["x-forwarded-proto"] ??= "https";
    next(refusalOfHost(request, exposure));
  });
  app.use(routers.operations);
  app.use(RELAY_PREFIX, routers.relay);
  app.use(DRONE_API_PREFIX, routers.droneApi);
  app.use(securityHeaders(exposure));
  app.get("/healthz", async (_request, response) => {
    if (connection.readyState !== 1) throw new GadgetError("unavailable", "The database is not connected.");
    await connection.db?.admin().ping();
    response.json({ ok: true });
  });
  app.use(API_PREFIX, routers.api);
  app.use(routers.join);
  app.use(routers.ide);
  app.use(sendFailures(logger));
  return app;
}
