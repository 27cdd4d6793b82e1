import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { request as secureRequest } from "node:https";
import { connect, isIP, type Socket } from "node:net";
import { networkInterfaces } from "node:os";
import { unescape as percentDecode } from "node:querystring";
import { addAbortSignal } from "node:stream";
import { getProxyForUrl } from "proxy-from-env";
import { authorityOf, type ITarget, isLocalhost } from "./addresses.ts";

/** The network as the drone sees it. */
export interface IOutside {
  resolve(name: string): Promise<string[]>;
  /** Connects to one of these addresses, with no further look-up. */
  connect(addresses: string[], port: number, signal: AbortSignal): Promise<Socket>;
  ownAddresses(): string[];
  /** The machine's own proxy, when this target is to be reached through it. */
  upstreamFor(target: ITarget, scheme: "http" | "https"): URL | undefined;
}

export const machineNetwork: IOutside = {
  resolve: async (name) => (await lookup(name, { all: true })).map(({ address }) => address),
  async connect(addresses, port, signal) {
    const all = addresses.map((address) => ({ address, family: isIP(address) }));
    const socket = connect({
      host: "checked.invalid",
      port,
      lookup: (_name, _options, answer) => process.nextTick(answer, null, all),
      autoSelectFamily: true,
      allowHalfOpen: true,
      noDelay: true,
    });
    // Unlike the `signal` option, this lets go of the signal when the socket closes.
    addAbortSignal(signal, socket);
    // A later error closes the socket, which its user sees.
    socket.on("error", () => {});
    await once(socket, "connect");
    return socket;
  },
  ownAddresses: () => Object.values(networkInterfaces()).flatMap((list = []) => list.map(({ address }) => address)),
  upstreamFor(target, scheme) {
    if (isLocalhost(target.host)) return undefined;
    const url = URL.parse(getProxyForUrl(`${scheme}://${authorityOf(target)}`));
    return url && /^https?:$/.test(url.protocol) ? url : undefined;
  },
};

/** A request to the machine's proxy, with the password that commands never see. */
export function requestUpstream(
  upstream: URL,
  options: { method?: string; path: string; headers: IncomingMessage["headers"]; signal: AbortSignal },
): ReturnType<typeof request> {
  const login = Buffer.from(percentDecode(`${upstream.username}:${upstream.password}`)).toString("base64");
  const headers = { ...options.headers, ...(upstream.username && { "proxy-authorization": `Basic ${login}` }) };
  if (upstream.protocol === "http:") return request(upstream.origin, { ...options, headers, agent: false });
  // Node would otherwise check the proxy's certificate against the Host header.
  const servername = isIP(upstream.hostname) ? "" : upstream.hostname;
  return secureRequest(upstream.origin, { ...options, headers, agent: false, servername });
}

export async function tunnelUpstream(upstream: URL, target: ITarget, signal: AbortSignal): Promise<Socket> {
  const path = authorityOf(target);
  const asked = requestUpstream(upstream, { method: "CONNECT", path, headers: { host: path }, signal }).end();
  asked.on("error", () => {});
  const [answer, socket, head] = (await once(asked, "connect")) as [IncomingMessage, Socket, Buffer];
  socket.on("error", () => {});
  if (answer.statusCode !== 200) {
    socket.destroy();
    throw new Error(`the machine's proxy answered ${answer.statusCode}`);
  }
  socket.unshift(head);
  return socket;
}
