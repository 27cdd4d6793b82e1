// A small app to preview, and a client that asks as a browser on the preview's host would.
import { once } from "node:events";
import http from "node:http";
import { buffer } from "node:stream/consumers";
import { call, DONE } from "@gadget/testkit";
import { onTestFinished } from "vitest";

export const APP_PORT = 4100;

const ECHO_APP = `
import http from "node:http";
let connections = 0;
let events;
http.createServer((request, response) => {
  const { pathname, searchParams } = new URL("http://app" + request.url);
  if (pathname === "/mirror") return request.pipe(response);
  if (pathname === "/events") return (events = response).write("first");
  if (pathname === "/finish") events.end("last");
  if (pathname === "/raw") return request.socket.end(searchParams.get("text"));
  for (const [name, value] of searchParams) response.appendHeader(name, value);
  response.end(JSON.stringify({ url: request.url, headers: request.headers, connections }));
}).on("connection", () => connections++).on("upgrade", (request, socket) => {
  socket.write("HTTP/1.1 101 OK\\r\\nconnection: upgrade\\r\\nupgrade: websocket\\r\\nset-cookie: a=1; Domain=localhost\\r\\n");
  socket.write("sec-websocket-protocol: " + JSON.stringify(request.headers) + "\\r\\n\\r\\n");
  socket.on("error", () => {}).pipe(socket);
}).listen(${APP_PORT}, "127.0.0.1");
`;

/** A new chat session, in whose sandbox the app listens. */
export async function startEchoApp(bench, project, fields) {
  const session = await bench.addSession(project, fields);
  const command = `node app.mjs >app.log 2>&1 & until (: </dev/tcp/127.0.0.1/${APP_PORT}) 2>/dev/null; do sleep 0.05; done`;
  await bench.run(session, [call("write", { path: "app.mjs", content: ECHO_APP }), call("shell", { command }), DONE]);
  return session;
}

/** Goes to the web node at `node`, whatever the address's host is. */
function send(node, address, { method = "GET", headers = {}, body } = {}) {
  const { host, pathname, search } = new URL(address);
  const options = { method, path: `${pathname}${search}`, headers: { host, ...headers }, agent: false };
  return http.request(node, options).end(body);
}

export async function ask(node, address, options) {
  const [response] = await once(send(node, address, options), "response");
  const bytes = await buffer(response);
  const { statusCode: status, headers } = response;
  return { status, headers, bytes, text: bytes.toString(), json: () => JSON.parse(bytes.toString()) };
}

export function requestTicket(node, token, session, { port = APP_PORT, path, ide = node, headers } = {}) {
  return ask(node, `${ide}/api/v1/chat-sessions/${session._id}/preview`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json", ...headers },
    body: JSON.stringify({ port, path }),
  });
}

export async function enterPreview(node, token, session, options) {
  const { url } = (await requestTicket(node, token, session, options)).json();
  const entry = await ask(node, url);
  const { origin } = new URL(url);
  const [cookie] = entry.headers["set-cookie"][0].split(";");
  const withCookie = (more = {}) => ({ ...more, headers: { cookie, ...more.headers } });

  /** Resolves to the status alone when it is refused. */
  function openSocket(path = "/", headers = {}) {
    const handshake = { origin, connection: "upgrade", upgrade: "websocket", ...headers };
    return new Promise((resolve, reject) => {
      send(node, `${origin}${path}`, withCookie({ headers: handshake }))
        .on("error", reject)
        .on("response", (response) => resolve({ status: response.resume().statusCode }))
        .on("upgrade", ({ statusCode: status, headers }, socket) => {
          onTestFinished(() => void socket.destroy());
          const closed = new Promise((ended) =>
            socket
              .on("error", () => {})
              .on("close", ended)
              .resume(),
          );
          const echo = async (text) => String((await Promise.all([once(socket, "data"), socket.write(text)]))[0][0]);
          resolve({ status, headers, closed, echo, close: () => socket.destroy() });
        });
    });
  }

  return {
    url,
    entry,
    origin,
    cookie,
    openSocket,
    ask: (path, more) => ask(more?.node ?? node, `${origin}${path}`, withCookie(more)),
    stream: async (path) => (await once(send(node, `${origin}${path}`, withCookie()), "response"))[0],
  };
}
