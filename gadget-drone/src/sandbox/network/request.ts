// HTTP requests that the drone makes for a project. They pass the same gate as a command's, sandbox or not.
import { type ClientRequest, type IncomingMessage, request } from "node:http";
import { isIP } from "node:net";
import { pipeline } from "node:stream";
import { connect as connectSecurely } from "node:tls";
import { createGunzip } from "node:zlib";
import { GadgetError, messageOf } from "@gadget/api";
import type { IAttendant } from "../command-runner.ts";
import { readMachineSettings } from "../settings/machine-settings.ts";
import { type ITarget, labelOf, targetOf } from "./addresses.ts";
import { findRoute, type IGate } from "./gate.ts";
import { type IOutside, requestUpstream, tunnelUpstream } from "./outside.ts";

export interface IRequest {
  method: string | undefined;
  headers: IncomingMessage["headers"];
  signal: AbortSignal;
}

/** Follows no redirect. Reading more than `maxBytes` of the body fails. */
export type GatedFetch = (url: URL, request: IRequest & { body?: string; maxBytes: number }) => Promise<Response>;

const BODILESS_STATUSES = [204, 205, 304];

/** `attendant` is looked at for each request. */
export async function createGatedFetch(
  outside: IOutside,
  attendant: () => Omit<IAttendant, "print">,
): Promise<GatedFetch> {
  const { registries } = await readMachineSettings(process.env);
  async function ask(host: string): Promise<string | undefined> {
    const { rights, ended, pauseDuring } = attendant();
    if (ended.aborted) return "It needs approval, and there is no running call to ask for.";
    const answer = rights.askForHost(host, ended);
    pauseDuring(answer);
    return answer;
  }
  const gate: IGate = { outside, registries, rights: () => attendant().rights, ask };

  return async (url, { body, maxBytes, ...sent }) => {
    const target = targetOf(url.href);
    if (!target) throw new GadgetError("invalid", "Only an http:// or https:// address can be reached.");
    try {
      const headers = { "user-agent": "GadgetCode", "accept-encoding": "gzip", ...sent.headers };
      const outgoing = await openRequest(gate, url, target, { ...sent, headers });
      return toResponse(await replyTo(outgoing.end(body)), maxBytes);
    } catch (error) {
      sent.signal.throwIfAborted();
      throw error instanceof GadgetError ? error : unreachable(target, error);
    }
  };
}

/** One request on a connection of its own, to the very addresses that the gate checked. */
export async function openRequest(gate: IGate, url: URL, target: ITarget, given: IRequest): Promise<ClientRequest> {
  const { signal } = given;
  const isSecure = url.protocol === "https:";
  const route = await findRoute(gate, target, isSecure ? "https" : "http");
  signal.throwIfAborted();
  const sent = { ...given, path: url.pathname + url.search, headers: { ...given.headers, host: url.host } };
  if (route.kind === "upstream" && !isSecure) {
    return requestUpstream(route.proxy, { ...sent, path: url.origin + sent.path });
  }
  const socket = await (route.kind === "direct"
    ? gate.outside.connect(route.addresses, target.port, signal)
    : tunnelUpstream(route.proxy, target, signal));
  const { host } = target;
  const remote = isSecure ? connectSecurely({ socket, host, servername: isIP(host) ? "" : host }) : socket;
  return request({ ...sent, createConnection: () => remote });
}

export function replyTo(outgoing: ClientRequest): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    outgoing.on("response", resolve).on("error", reject);
    // An unexpected upgrade ends a request with neither of those.
    outgoing.on("close", () => reject(new Error("it gave no answer")));
  });
}

export function unreachable(target: ITarget, error: unknown): GadgetError {
  const cause = (error as NodeJS.ErrnoException).code ?? messageOf(error);
  return new GadgetError("unavailable", `The drone could not reach ${labelOf(target)}: ${cause}.`);
}

function toResponse(reply: IncomingMessage, maxBytes: number): Response {
  const { statusCode: status = 502 } = reply;
  const headers = Object.entries(reply.headers).map(([name, value]): [string, string] => [name, String(value)]);
  if (BODILESS_STATUSES.includes(status) || status < 200 || status > 599) {
    reply.destroy();
    return new Response(null, { status: BODILESS_STATUSES.includes(status) ? status : 502, headers });
  }
  const isZipped = reply.headers["content-encoding"] === "gzip";
  // Either stream's error reaches the reader through the last one.
  const plain = isZipped ? pipeline(reply, createGunzip(), () => {}) : reply;
  const chunks: AsyncIterator<Buffer> = plain[Symbol.asyncIterator]();
  let bytes = 0;
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { done, value } = await chunks.next().catch((cause: unknown) => {
        throw new GadgetError("unavailable", "The answer broke off before its end. Try again.", { cause });
      });
      if (done) return controller.close();
      bytes += value.length;
      if (bytes <= maxBytes) return controller.enqueue(value);
      plain.destroy();
      throw new GadgetError("too_large", `The answer is larger than ${maxBytes / 1024 ** 2} MiB.`);
    },
    cancel: () => void plain.destroy(),
  });
  return new Response(body, { status, headers });
}
