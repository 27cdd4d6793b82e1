import { GadgetError, type IRoute, type IUser, type RouteName, routes } from "@gadget/api";
import { type ErrorRequestHandler, type Request, type Response, Router } from "express";
import { notSignedIn, tokenOf } from "../accounts/credentials.ts";
import { RateLimited } from "../accounts/rates.ts";
import type { IServices } from "../services.ts";
import type { Handlers } from "./handlers.ts";
import { refuseForeignPage } from "./origin.ts";
import { inputReader } from "./request-input.ts";
import { auditRoute, type IRouteCall } from "./route-audit.ts";

const SLOW_BODY_MS = 1000;

/** Serves the table of routes. A handler sees only a request that its row has let through. */
export function apiRouter(handlers: Handlers, services: IServices): Router {
  const router = Router();
  for (const [name, route] of Object.entries(routes) as [RouteName, IRoute][]) {
    const handler = handlers[name] as (request: object) => Promise<unknown>;
    const readInput = inputReader(route, services.config.limits);
    const method = route.method.toLowerCase() as Lowercase<IRoute["method"]>;
    router[method](route.path, async (request, response) => {
      response.set("cache-control", "no-store");
      const user = await admit(route, request, services);
      response.locals.user = user;
      const call: IRouteCall = { name, route, user, request, response };
      const result = await auditRoute(services.audit, call, async () => {
        if (route.access === "admin" && !user?.isAdmin) {
          throw new GadgetError("forbidden", "Only an admin can do this. Ask one.");
        }
        const admittedAt = Date.now();
        call.input = await readInput(request, response);
        // A body can be held back for as long as its sender likes, and must not outlast a ban that way.
        if (user && Date.now() - admittedAt > SLOW_BODY_MS && !(await userOf(request, services))) throw notSignedIn();
        return handler({ ...call.input, user, request, response });
      });
      respond(route, response, result);
    });
  }
  router.use((request) => {
    throw new GadgetError("not_found", `There is no route ${request.method} ${request.path}. docs/api.md lists them.`);
  });
  return router.use(sayWhenToRetry);
}

async function admit({ access }: IRoute, request: Request, services: IServices): Promise<IUser | undefined> {
  refuseForeignPage(request);
  const address = request.ip;
  const user = await userOf(request, services);
  await services.requestRates.take(user?._id, address);
  if (!user && access !== "public") throw notSignedIn();
  return user;
}

export async function userOf(request: Request, { accounts }: Pick<IServices, "accounts">): Promise<IUser | undefined> {
  const token = tokenOf(request.headers);
  return token ? accounts.authenticate(token) : undefined;
}

function respond(route: IRoute, response: Response, result: unknown): void {
  if (route.response) response.json(result);
  else if (!route.isFile) response.status(204).end();
}

const sayWhenToRetry: ErrorRequestHandler = (error, _request, response, next) => {
  if (error instanceof RateLimited) response.set("retry-after", String(error.retryAfterSeconds));
  next(error);
};
