// Whatever connects here may be hostile. Every socket has an error handler, and one connection carries one request,
// so that the listener's limit on connections bounds all that the drone holds for a sandbox.
import { createServer, type IncomingMessage, type ServerResponse, STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import { pipeline } from "node:stream/promises";
import { GadgetError } from "@gadget/api";
import { type ITarget, targetOf } from "./addresses.ts";
import { findRoute, type IGate, isStillOpen } from "./gate.ts";
import { tunnelUpstream } from "./outside.ts";
import { openRequest, replyTo, unreachable } from "./request.ts";

const HOP_BY_HOP = /^(connection|keep-alive|proxy-.*|te|trailer|upgrade|expect)$/;

export interface IProxyOptions extends IGate {
  /** Tells the running commands why a connection was not made. */
  report(line: string): void;
  /** `name:password`, which clients must then give. */
  login?: string;
}

export interface IProxy {
  /** Serves a client that speaks to an HTTP proxy. */
  accept(client: Socket): void;
  /** Joins a client to one target, whatever it speaks. */
  forward(client: Socket, target: ITarget): void;
  /** Cuts the connections that the present rights would not make. */
  review(): void;
}

export function createProxy(options: IProxyOptions): IProxy {
  const { outside, report, login } = options;
  const targets = new Map<Socket, ITarget>();
  const served = new WeakSet<Socket>();

  /** The signal is aborted when the client has gone. */
  function track(client: Socket, target: ITarget): AbortSignal {
    const gone = new AbortController();
    if (client.destroyed) return AbortSignal.abort();
    targets.set(client, target);
    client.once("close", () => {
      targets.delete(client);
      gone.abort();
    });
    return gone.signal;
  }

  function turnAway(client: Socket, target: ITarget, error: unknown): void {
    if (client.destroyed) return;
    const isRefusal = error instanceof GadgetError;
    const line = (isRefusal ? error : unreachable(target, error)).message;
    report(line);
    answer(client, isRefusal ? 403 : 502, line);
  }

  /** Undefined when the request has been answered. */
  function admit({ socket, headers }: IncomingMessage, url: string): ITarget | undefined {
    const target = targetOf(url);
    if (served.has(socket)) socket.destroy();
    else if (login && headers["proxy-authorization"] !== `Basic ${btoa(login)}`) answer(socket, 407, "Sign in.");
    else if (!target) answer(socket, 400, "This is the sandbox's HTTP proxy, and the request names no valid host.");
    served.add(socket);
    return socket.writable ? target : undefined;
  }

  async function tunnel(client: Socket, target: ITarget, greeting: string): Promise<void> {
    const signal = track(client, target);
    const route = await findRoute(options, target, "https");
    signal.throwIfAborted();
    const remote = await (route.kind === "direct"
      ? outside.connect(route.addresses, target.port, signal)
      : tunnelUpstream(route.proxy, target, signal));
    client.write(greeting);
    // A broken tunnel closes both ends, which is all that either needs to know.
    await Promise.all([pipeline(client, remote, { signal }), pipeline(remote, client)]).catch(() => {
      client.destroy();
      remote.destroy();
    });
  }

  async function relay(incoming: IncomingMessage, response: ServerResponse, target: ITarget): Promise<void> {
    const signal = track(incoming.socket, target);
    const sent = { method: incoming.method, headers: endToEnd(incoming), signal };
    const outgoing = await openRequest(options, new URL(incoming.url ?? ""), target, sent);
    const reply = await replyTo(incoming.pipe(outgoing));
    const { "transfer-encoding": _framing, ...headers } = endToEnd(reply);
    response.writeHead(reply.statusCode ?? 502, headers);
    await pipeline(reply, response).catch(() => response.destroy());
  }

  const server = createServer((incoming, response) => {
    const { socket, url = "" } = incoming;
    const target = admit(incoming, url.startsWith("http://") ? url : "");
    if (target) relay(incoming, response, target).catch((error: unknown) => turnAway(socket, target, error));
  });
  server.on("connect", (incoming: IncomingMessage, client: Socket, head: Buffer) => {
    const target = admit(incoming, `https://${incoming.url}`);
    if (!target) return;
    client.unshift(head);
    tunnel(client, target, "HTTP/1.1 200 OK\r\n\r\n").catch((error: unknown) => turnAway(client, target, error));
  });

  return {
    accept: (client) => void server.emit("connection", client),
    forward: (client, target) =>
      void tunnel(client, target, "").catch((error: unknown) => turnAway(client, target, error)),
    review() {
      for (const [client, target] of targets) if (!isStillOpen(options, target)) client.destroy();
    },
  };
}

function endToEnd({ headers }: IncomingMessage): IncomingMessage["headers"] {
  const kept = Object.entries(headers).filter(([name]) => !HOP_BY_HOP.test(name));
  return { ...Object.fromEntries(kept), connection: "close" };
}

function answer(client: Socket, status: number, text: string): void {
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    ...(status === 407 ? ['Proxy-Authenticate: Basic realm="sandbox"'] : []),
    "Content-Type: text/plain; charset=utf-8",
    `Content-Length: ${Buffer.byteLength(text) + 1}`,
    "Connection: close",
  ];
  client.resume().end(`${head.join("\r\n")}\r\n\r\n${text}\n`, () => client.destroy());
}
