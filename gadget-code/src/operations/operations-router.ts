import { API_PREFIX, GadgetError } from "@gadget/api";
import { Router } from "express";
import { tokenOf } from "../accounts/credentials.ts";
import type { IServices } from "../services.ts";
import type { Signals } from "../sockets/signals.ts";
import { createMetrics } from "./metrics.ts";
import { describeApi } from "./openapi.ts";
import { watchRequests } from "./watch-requests.ts";

/** Logs and counts every request that passes through it, so it is mounted before the other routers. */
export function operationsRouter({ connection, accounts, logger, signals }: IServices & { signals: Signals }): Router {
  const metrics = createMetrics(connection, signals);
  let description: object | undefined;
  return Router()
    .use(
      watchRequests((request) => {
        metrics.record(request);
        logger.info(request, "Request");
      }),
    )
    .get("/metrics", async ({ headers: { authorization } }, response) => {
      const token = tokenOf({ authorization });
      const user = token ? await accounts.authenticate(token) : undefined;
      response.locals.user = user;
      if (!user) throw new GadgetError("unauthenticated", "Send an admin's API token as Authorization: Bearer TOKEN.");
      if (!user.isAdmin)
        throw new GadgetError("forbidden", "Only an admin can read the metrics. Use an admin's token.");
      const text = await metrics.render();
      response.set({ "content-type": metrics.contentType, "cache-control": "no-store" }).end(text);
    })
    .get(`${API_PREFIX}/openapi.json`, (_request, response) => {
      description ??= describeApi();
      response.json(description);
    });
}
