import { API_PREFIX, DRONE_API_PREFIX, GadgetError, RELAY_PREFIX } from "@gadget/api";
import express, { type Express, type Router } from "express";
import helmet from "helmet";
import type { Connection } from "mongoose";
import type { Logger } from "pino";
import { sendFailures } from "./failures.ts";

export interface IRouters {
  api: Router;
  droneApi: Router;
  relay: Router;
  /** Mounted at the root, before the API. */
  operations: Router;
  ide: Router;
}

/** Helmet's defaults, less those that break plain HTTP on a local network, and with nothing loaded from elsewhere. */
const securityHeaders = helmet({
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  contentSecurityPolicy: {
    directives: {
      upgradeInsecureRequests: null,
      fontSrc: ["'self'", "data:"],
      styleSrc: ["'self'", "'unsafe-inline'"],
    },
  },
});

export function createHttpApp(routers: IRouters, connection: Connection, logger: Logger): Express {
  const app = express().disable("x-powered-by").disable("etag");
  app.use(RELAY_PREFIX, routers.relay);
  app.use(DRONE_API_PREFIX, routers.droneApi);
  app.use(securityHeaders);
  app.get("/healthz", async (_request, response) => {
    if (connection.readyState !== 1) throw new GadgetError("unavailable", "The database is not connected.");
    await connection.db?.admin().ping();
    response.json({ ok: true });
  });
  app.use(routers.operations);
  app.use(API_PREFIX, routers.api);
  app.use(routers.ide);
  app.use(sendFailures(logger));
  return app;
}
