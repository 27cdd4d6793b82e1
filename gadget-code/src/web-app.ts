// Serves the features over HTTP and WebSocket.
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { GadgetError, messageOf } from "@gadget/api";
import { Server } from "socket.io";
import { ensureIndexes } from "./database/database.ts";
import { type IExposure, localUrlOf } from "./deployment/exposure.ts";
import { divideByHost } from "./deployment/front-door.ts";
import { refusalOfHost } from "./deployment/host-check.ts";
import { joinRouter } from "./deployment/join-router.ts";
import { createFeatures, type IFeatureOptions } from "./features.ts";
import { createHttpApp } from "./http/http-app.ts";
import { ideRouter } from "./http/ide-router.ts";
import { dronePackagePath } from "./invocation.ts";

export interface IWebAppOptions extends IFeatureOptions {
  exposure: IExposure;
}

export interface IWebApp {
  /** Where a program on this machine reaches it. */
  url: string;
  close(): Promise<void>;
}

/** Requests under way get this long at shutdown. A model call that takes longer is cut, and its drone repeats it. */
const DRAIN_MS = 2000;

export async function startWebApp(options: IWebAppOptions): Promise<IWebApp> {
  const { config, connection, logger, exposure } = options;
  const io = new Server({
    serveClient: false,
    transports: ["websocket"],
    pingInterval: 10_000,
    // A message over this closes the connection, so it must hold the longest prompt, with every character escaped.
    maxHttpBufferSize: Math.max(1e6, 6 * config.limits.promptCharacters + 1000),
    allowRequest(request, answer) {
      const refusal = refusalOfHost(request, exposure);
      answer(refusal?.message, !refusal);
    },
  });
  const closeRedis =
    config.redisUrl &&
    (await (await import("./sockets/redis-adapter.ts")).shareThroughRedis(io, config.redisUrl, logger));

  const features = createFeatures(io, options);
  const routers = {
    ...features.routers,
    ide: ideRouter(fileURLToPath(new URL("../frontend/dist", import.meta.url)), exposure.basePath),
    join: joinRouter(dronePackagePath()),
  };

  const server = createServer(exposure, createHttpApp(routers, exposure, connection, logger));
  io.attach(server);
  divideByHost(server, exposure, features.previews);
  await ensureIndexes(connection);
  const url = await listen(server, exposure);
  const stopFeatures = features.start(exposure.publicUrl ?? url);

  return {
    url,
    async close() {
      const cut = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      await Promise.all([stopFeatures(), features.previews.close(), io.close()]);
      clearTimeout(cut);
      await options.ledger.close();
      if (closeRedis) closeRedis();
    },
  };
}

function createServer({ certificate }: IExposure, app: http.RequestListener): http.Server {
  // A large pack may take longer to upload than Node allows a request by default.
  const timeouts = { requestTimeout: 0, keepAliveTimeout: 65_000 };
  if (!certificate) return http.createServer(timeouts, app);
  // Shutdown waits for a connection that has not finished its handshake, by default for two minutes.
  return https.createServer(
    { ...timeouts, handshakeTimeout: 10_000, key: certificate.key, cert: certificate.chain },
    app,
  );
}

async function listen(server: http.Server, exposure: IExposure): Promise<string> {
  const { host, port } = exposure;
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new GadgetError("conflict", `Cannot listen on port ${port} (${messageOf(error)}). Pick another with --port.`);
  }
  return localUrlOf(exposure, (server.address() as AddressInfo).port);
}
