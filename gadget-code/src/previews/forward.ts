import type { IncomingMessage, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { finished, pipeline } from "node:stream/promises";
import type { AppConnections } from "./app-connections.ts";
import { headersForApp, headersForBrowser } from "./headers.ts";
import type { IPassRecord } from "./pass-model.ts";

const HANDSHAKE_HEADER = /^(upgrade|connection|sec-websocket-.*)$/;

export async function forwardRequest(
  apps: AppConnections,
  pass: IPassRecord,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { url: path = "/", method = "GET", headers } = request;
  const hasBody = headers["transfer-encoding"] !== undefined || Number(headers["content-length"]) > 0;
  const answer = await apps.request(pass, {
    path,
    method,
    headers: headersForApp(headers, pass),
    body: hasBody ? request : null,
    signal: whenClosed(response),
  });
  response.writeHead(answer.statusCode, headersForBrowser(answer.headers, pass));
  if (answer.headers["content-length"] === undefined) response.flushHeaders();
  await pipeline(answer.body, response);
}

export async function forwardUpgrade(
  apps: AppConnections,
  pass: IPassRecord,
  request: IncomingMessage,
  browser: Duplex,
): Promise<void> {
  const { headers, socket: app } = await apps.upgrade(pass, {
    path: request.url ?? "/",
    protocol: "websocket",
    headers: headersForApp(request.headers, pass),
    signal: whenClosed(browser),
  });
  const lines = Object.entries(headers).flatMap(([name, value]) =>
    HANDSHAKE_HEADER.test(name) ? `${name}: ${value}` : [],
  );
  browser.write(["HTTP/1.1 101 Switching Protocols", ...lines, "\r\n"].join("\r\n"), "latin1");
  browser.pipe(app).pipe(browser);
  // A WebSocket is over when either side has ended. A browser that has gone sends only that end.
  await Promise.race([browser, app].map((side) => finished(side, { readable: false }))).catch(() => undefined);
  app.destroy();
  browser.destroy();
}

function whenClosed(client: ServerResponse | Duplex): AbortSignal {
  const closed = new AbortController();
  if (client.destroyed) closed.abort();
  else client.once("close", () => client.writableFinished || closed.abort());
  return closed.signal;
}
