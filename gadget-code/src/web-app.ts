// Serves the features over HTTP and WebSocket.
import { once } from "node:events";
import { createServer, type Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { GadgetError, messageOf } from "@gadget/api";
import { Server } from "socket.io";
import { ensureIndexes } from "./database/database.ts";
import { createFeatures, type IFeatureOptions } from "./features.ts";
import { createHttpApp } from "./http/http-app.ts";
import { ideRouter } from "./http/ide-router.ts";

export interface IWebAppOptions extends IFeatureOptions {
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
  const { config, connection, logger } = options;
  const io = new Server({ serveClient: false, transports: ["websocket"], pingInterval: 10_000 });
  const closeRedis =
    config.redisUrl &&
    (await (await import("./sockets/redis-adapter.ts")).shareThroughRedis(io, config.redisUrl, logger));

  const features = createFeatures(io, options);
  const routers = { ...features.routers, ide: ideRouter(fileURLToPath(new URL("../frontend/dist", import.meta.url))) };

  // A large pack may take longer to upload than Node allows a request by default.
  const server = createServer(
    { requestTimeout: 0, keepAliveTimeout: 65_000 },
    createHttpApp(routers, connection, logger),
  );
  io.attach(server);
  await ensureIndexes(connection);
  const url = await listen(server, options);
  const stopSweeper = features.start();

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
