// Connections into a sandbox's own network. The drone cannot dial there, so while there are any, a small relay runs
// inside: it dials the port that it is told, calls the drone back with that request's token, and joins the two.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, connect, type Server, type Socket } from "node:net";
import { GadgetError } from "@gadget/api";
import type { StartShell } from "../sandbox-shells.ts";
import type { IShellOutput } from "../supervised-shell.ts";
import { quoteForBash } from "../variables.ts";

const LOOPBACK = ["127.0.0.1", "::1"];
const ANSWER_MS = 15_000;
const RELAY_IDLE_MS = 60_000;
const TOKEN_LENGTH = randomUUID().length;

/** It prints the token of a request that failed, and exits on an empty line. Its title spares it a `pkill node`. */
const RELAY = `
const dronePort = Number(process.argv[1]);
process.title = "gadget-relay";
const dial = (port, host) => new Promise((resolve, reject) => {
  const socket = net.connect({ port, host, allowHalfOpen: true, noDelay: true }, () => resolve(socket));
  socket.on("error", reject);
});
readline.createInterface({ input: process.stdin }).on("close", process.exit).on("line", async (line) => {
  if (!line) process.exit();
  const [token, port] = line.split(" ");
  let server;
  try {
    server = await dial(port, "${LOOPBACK[0]}").catch(() => dial(port, "${LOOPBACK[1]}"));
    const drone = await dial(dronePort, "127.0.0.1");
    drone.write(token);
    server.on("error", () => drone.end(() => drone.destroy())).pipe(drone);
    drone.on("error", () => server.destroy()).pipe(server);
    if (server.destroyed) drone.end();
  } catch {
    server?.destroy();
    console.log(token);
  }
});`;

export function nothingListens(port: number): GadgetError {
  return new GadgetError("unavailable", `Nothing listens on port ${port}. Start the server, then try again.`);
}

export async function connectToLoopback(port: number): Promise<Socket> {
  for (const host of LOOPBACK) {
    const socket = connect({ host, port, allowHalfOpen: true, noDelay: true }).on("error", () => {});
    try {
      await once(socket, "connect");
      return socket;
    } catch {
      // The server may be on the next address.
    }
  }
  throw nothingListens(port);
}

export function serveInbound(listener: Server, startShell: StartShell): (port: number) => Promise<Socket> {
  const awaited = new Map<string, (socket?: Socket) => void>();
  const dronePort = (listener.address() as AddressInfo).port;
  let relay: Promise<IShellOutput | undefined> | undefined;
  let useCount = 0;
  let idleTimer: NodeJS.Timeout | undefined;

  listener.on("connection", (socket) => {
    if (!awaited.size) return void socket.destroy();
    socket.allowHalfOpen = true;
    socket.setTimeout(ANSWER_MS, () => socket.destroy());
    socket.once("readable", () => {
      const settle = awaited.get(String(socket.read(TOKEN_LENGTH)));
      if (settle) settle(socket.setTimeout(0));
      else socket.destroy();
    });
  });

  function startRelay(): Promise<IShellOutput | undefined> {
    let partial = "";
    const started = startShell({
      script: `exec -c ${quoteForBash(process.execPath)} -e ${quoteForBash(RELAY)} ${dronePort}`,
      hasInput: true,
      exports: "",
      owner: "person",
      mark: randomUUID(),
      signal: new AbortController().signal,
      onOutput(chunk) {
        const lines = (partial + chunk).split("\n");
        partial = lines.pop()?.slice(-TOKEN_LENGTH) ?? "";
        for (const token of lines) awaited.get(token)?.();
      },
    });
    const forget = (): void => {
      if (relay !== started) return;
      relay = undefined;
      for (const settle of awaited.values()) settle();
    };
    started.then((shell) => shell?.exitCode).then(forget, forget);
    return started;
  }

  function release(): void {
    if (--useCount) return;
    idleTimer = setTimeout(() => {
      relay?.then((shell) => shell?.write("\n")).catch(() => {});
      relay = undefined;
    }, RELAY_IDLE_MS).unref();
  }

  return (port) =>
    new Promise((resolve, reject) => {
      const token = randomUUID();
      const timer = setTimeout(() => settle(), ANSWER_MS);
      function settle(socket?: Socket): void {
        clearTimeout(timer);
        awaited.delete(token);
        if (socket) return void resolve(socket.once("close", release));
        release();
        reject(nothingListens(port));
      }
      useCount++;
      clearTimeout(idleTimer);
      awaited.set(token, settle);
      relay ??= startRelay();
      relay.then((shell) => shell?.write(`${token} ${port}\n`), reject);
    });
}
