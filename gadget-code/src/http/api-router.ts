import { GadgetError, type IRoute, type IUser, idSchema, parseInput, type RouteName, routes } from "@gadget/api";
import express, { type Request, type RequestHandler, type Response, Router } from "express";
import type { Accounts } from "../accounts/accounts.ts";
import { tokenOf } from "../accounts/credentials.ts";
import type { IServices } from "../services.ts";
import type { Handlers } from "./handlers.ts";
import { refuseForeignOrigin } from "./origin.ts";

/** The longest prompt, with every character escaped. */
const parseJson = express.json({ limit: "2mb", type: () => true });

/** Serves the table of routes. A handler sees only a request that its row has let through. */
export function apiRouter(handlers: Handlers, { accounts, config }: IServices): Router {
  const router = Router();
  const parseBytes = express.raw({ limit: config.limits.uploadBytes, type: () => true });
  for (const [name, route] of Object.entries<IRoute>(routes)) {
    const handler = handlers[name as RouteName] as (request: object) => Promise<unknown>;
    const method = route.method.toLowerCase() as Lowercase<IRoute["method"]>;
    router[method](
      route.path,
      admit(route, accounts),
      ...(route.body ? [parseJson] : []),
      ...(route.isUpload ? [parseBytes] : []),
      async (request, response) => {
        const result = await handler({ ...inputOf(route, request), user: response.locals.user, request, response });
        respond(route, response, result);
      },
    );
  }
  router.use((request) => {
    throw new GadgetError("not_found", `There is no route ${request.method} ${request.path}. docs/api.md lists them.`);
  });
  return router;
}

function admit({ access }: IRoute, accounts: Accounts): RequestHandler {
  return async (request, response, next) => {
    response.set("cache-control", "no-store");
    refuseForeignOrigin(request.headers);
    const token = tokenOf(request.headers);
    const user: IUser | undefined = token ? await accounts.authenticate(token) : undefined;
    if (!user && access !== "public") throw new GadgetError("unauthenticated", "You are not signed in. Sign in first.");
    if (access === "admin" && !user?.isAdmin) throw new GadgetError("forbidden", "Only an admin can do this. Ask one.");
    response.locals.user = user;
    next();
  };
}

function inputOf(route: IRoute, request: Request): object {
  const { id } = request.params;
  if (id !== undefined && !idSchema.safeParse(id).success) {
    throw new GadgetError("not_found", "Nothing has this id: an id is 24 hexadecimal digits. Check the address.");
  }
  return {
    id,
    query: route.query && parseInput(route.query, request.query),
    body: route.body && parseInput(route.body, request.body ?? {}),
  };
}

function respond(route: IRoute, response: Response, result: unknown): void {
  if (route.response) response.json(result);
  else if (!route.isFile) response.status(204).end();
}
