import { once } from "node:events";
import { createServer, request as httpRequest } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { text } from "node:stream/consumers";

const PREFIX = "/tools/ide";

/** Publishes the service under a prefix on `localhost`, which is a secure context. It can play an outage or an upgrade. */
export async function startPrefixProxy(port: number) {
  const sockets = new Set();
  const proxy = {
    url: "",
    isDown: false,
    editPage: (page) => page,
    goDown() {
      proxy.isDown = true;
      for (const socket of sockets) socket.destroy();
    },
    close() {
      proxy.goDown();
      server.close();
    },
  };

  const server = createServer((request, response) => {
    const headers = { ...request.headers, "x-forwarded-prefix": PREFIX, "accept-encoding": "identity" };
    if (!request.url.startsWith(PREFIX)) return response.writeHead(404).end();
    const onward = httpRequest({ host: "127.0.0.1", port, method: request.method, path: request.url, headers });
    onward.on("response", async (answer) => {
      const { "content-length": _length, ...rest } = answer.headers;
      response.writeHead(answer.statusCode, rest);
      if (rest["content-type"]?.includes("html")) response.end(proxy.editPage(await text(answer)));
      else pipeline(answer, response, () => undefined);
    });
    request.pipe(onward).on("error", () => response.destroy());
  });
  server.on("connection", (socket) => (proxy.isDown ? socket.destroy() : sockets.add(socket)));
  server.on("upgrade", (request, socket) => {
    const onward = connect(port, "127.0.0.1");
    const lines = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${request.url.slice(PREFIX.length)} HTTP/1.1\r\n${lines.join("")}\r\n`);
    pipeline(socket, onward, socket, () => undefined);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  proxy.url = `http://localhost:${server.address().port}${PREFIX}`;
  return proxy;
}
