// Wires the web service's parts together, once.
import { once } from "node:events";
import { createServer, type Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { GadgetError, messageOf } from "@gadget/api";
import type { Connection } from "mongoose";
import type { Logger } from "pino";
import { Server } from "socket.io";
import type { Accounts } from "./accounts/accounts.ts";
import { accountRoutes } from "./accounts/routes.ts";
import { Blobs } from "./blobs/blobs.ts";
import { ChatSessions } from "./chat-sessions/chat-sessions.ts";
import { chatSessionRoutes } from "./chat-sessions/routes.ts";
import { CheckoutSpecs } from "./checkouts/checkout-specs.ts";
import { Checkouts } from "./checkouts/checkouts.ts";
import { checkoutRoutes } from "./checkouts/routes.ts";
import { SessionMover } from "./checkouts/session-mover.ts";
import { TurnUndo } from "./checkouts/turn-undo.ts";
import type { IConfig } from "./config.ts";
import { ensureIndexes } from "./database/database.ts";
import { Dispatcher } from "./dispatch/dispatcher.ts";
import { WorkOrders } from "./dispatch/work-orders.ts";
import { droneApiRouter } from "./drones/drone-api.ts";
import { DroneRequests } from "./drones/drone-requests.ts";
import { Drones } from "./drones/drones.ts";
import { LeaseClock } from "./drones/lease-clock.ts";
import { droneRoutes } from "./drones/routes.ts";
import { Housekeeping } from "./housekeeping/housekeeping.ts";
import { housekeepingRoutes } from "./housekeeping/routes.ts";
import { startSweeper } from "./housekeeping/sweeper.ts";
import { apiRouter } from "./http/api-router.ts";
import type { Handlers } from "./http/handlers.ts";
import { createHttpApp } from "./http/http-app.ts";
import { ideRouter } from "./http/ide-router.ts";
import { commandFor } from "./invocation.ts";
import { Projects } from "./projects/projects.ts";
import { projectRoutes } from "./projects/routes.ts";
import type { IProviderOffers } from "./providers/offers.ts";
import type { Providers } from "./providers/providers.ts";
import { providerRoutes } from "./providers/routes.ts";
import { relayRouter } from "./relay/relay-router.ts";
import { RelayTokens } from "./relay/relay-tokens.ts";
import type { ISecrets } from "./secrets.ts";
import { serveClients } from "./sockets/client-socket.ts";
import { serveDrones } from "./sockets/drone-socket.ts";
import { Signals } from "./sockets/signals.ts";
import { turnRoutes } from "./turns/routes.ts";
import { TurnHistory } from "./turns/turn-history.ts";
import { TurnLog } from "./turns/turn-log.ts";
import { TurnStopper } from "./turns/turn-stopper.ts";
import { TurnWriter } from "./turns/turn-writer.ts";
import { Turns } from "./turns/turns.ts";
import { VERSION } from "./version.ts";

export interface IWebAppOptions {
  config: IConfig;
  connection: Connection;
  secrets: ISecrets;
  accounts: Accounts;
  providers: Providers;
  offers: IProviderOffers;
  logger: Logger;
  host: string;
  port: number;
}

export interface IWebApp {
  url: string;
  close(): Promise<void>;
}

/** Requests under way get this long at shutdown. A model call that takes longer is cut, and its drone repeats it. */
const DRAIN_MS = 2000;

export async function startWebApp(options: IWebAppOptions): Promise<IWebApp> {
  const { config, connection, secrets, accounts, providers, offers, logger } = options;
  const io = new Server({ serveClient: false, transports: ["websocket"], pingInterval: 10_000 });
  const closeRedis =
    config.redisUrl &&
    (await (await import("./sockets/redis-adapter.ts")).shareThroughRedis(io, config.redisUrl, logger));

  const signals = new Signals(io);
  const clock = new LeaseClock(config.leaseSeconds);
  const blobs = new Blobs(connection);
  const log = new TurnLog(connection, blobs);
  const writer = new TurnWriter(connection, log, signals);
  const relayTokens = new RelayTokens(secrets.keyFor("relay"));
  const drones = new Drones(connection);
  const requests = new DroneRequests(drones, signals);
  const projects = new Projects({ connection, drones, requests, signals });
  const sessions = new ChatSessions({ connection, projects, providers, drones, requests, signals });
  const turns = new Turns({ connection, sessions, providers, log, signals });
  const history = new TurnHistory(connection, sessions, log);
  const stopper = new TurnStopper({ connection, writer, clock, signals });
  const specs = new CheckoutSpecs({ connection, accounts, projects, log, writer });
  const checkouts = new Checkouts({ sessions, drones, requests, specs });
  const undo = new TurnUndo({ connection, turns, sessions, log, checkouts, requests });
  const mover = new SessionMover({ connection, sessions, projects, drones, requests, specs, signals });
  const orders = new WorkOrders({ turns, log, writer, specs, providers, relayTokens });
  const dispatcher = new Dispatcher({ connection, drones, clock, specs, orders, signals });
  const housekeeping = new Housekeeping({ connection, projects, sessions, writer, blobs, signals });

  const handlers: Handlers = {
    getService: async () => ({
      version: VERSION,
      cliCommand: commandFor("gadget-code"),
      leaseSeconds: config.leaseSeconds,
    }),
    ...accountRoutes(accounts),
    ...providerRoutes(providers, offers),
    ...droneRoutes(drones),
    ...projectRoutes(projects),
    ...chatSessionRoutes(sessions),
    ...turnRoutes(turns, stopper),
    ...checkoutRoutes(checkouts, undo, mover),
    ...housekeepingRoutes(housekeeping),
  };
  const routers = {
    api: apiRouter(handlers, accounts),
    droneApi: droneApiRouter({ accounts, projects, sessions, turns, history, blobs }),
    relay: relayRouter(connection, relayTokens, providers),
    ide: ideRouter(fileURLToPath(new URL("../frontend/dist", import.meta.url))),
  };
  serveClients(signals.clients, { accounts, sessions, turns, logger });
  serveDrones({ connection, accounts, drones, dispatcher, writer, signals, logger });

  // A large pack may take longer to upload than Node allows a request by default.
  const server = createServer(
    { requestTimeout: 0, keepAliveTimeout: 65_000 },
    createHttpApp(routers, connection, logger),
  );
  io.attach(server);
  await ensureIndexes(connection);
  const url = await listen(server, options);
  const stopSweeper = startSweeper({ connection, drones, clock, stopper, signals, logger });

  return {
    url,
    async close() {
      stopSweeper();
      const cut = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      await io.close();
      clearTimeout(cut);
      if (closeRedis) closeRedis();
    },
  };
}

async function listen(server: HttpServer, { host, port }: IWebAppOptions): Promise<string> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new GadgetError("conflict", `Cannot listen on port ${port} (${messageOf(error)}). Pick another with --port.`);
  }
  const shownHost = host === "0.0.0.0" || host === "::" ? "localhost" : host.includes(":") ? `[${host}]` : host;
  return `http://${shownHost}:${(server.address() as AddressInfo).port}`;
}
