// Answers everything that is asked of a preview's host. Nothing reaches the app without a pass for that host, and the
// cookie alone is not enough: every preview in the IDE shares one cookie jar, so the request must be the app's own too.
import { type IncomingMessage, type ServerResponse, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { ERROR_STATUS, GadgetError, messageOf } from "@gadget/api";
import type { Logger } from "pino";
import type { IPreviewListeners } from "../deployment/front-door.ts";
import { hostNameOf } from "../deployment/preview-hosts.ts";
import { explainFailure } from "../explain-failure.ts";
import type { AppConnections } from "./app-connections.ts";
import { passCookie, passTokenOf } from "./cookies.ts";
import { forwardRequest, forwardUpgrade } from "./forward.ts";
import { type IPage, sendPage } from "./pages.ts";
import type { IPassRecord } from "./pass-model.ts";
import type { Passes } from "./passes.ts";

export const ENTRY_PATH = "/.gadget/enter";
const RETRY_SECONDS = "2";
/** A dev server's page has hundreds of these, which share one look at the database. */
const ASSETS = ["script", "style", "image", "font"];

const EXPIRED: IPage = {
  status: 401,
  title: "This preview has expired",
  text:
    "Open it again from the Preview tab of the IDE. If you just did, your browser keeps cookies from frames: " +
    "open it in a new tab from there.",
};
const FOREIGN: IPage = {
  status: 403,
  title: "Another site asked for this preview",
  text: "Only its own pages may do that, so the request was not passed on.",
};
/** One would see the next ticket, and could answer in the gateway's place after the pass has ended. */
const NO_WORKER: IPage = { status: 403, title: "Refused", text: "A preview cannot install a service worker." };
const NO_PATH: IPage = { status: 400, title: "Refused", text: "The request must name a path." };

export class PreviewGateway implements IPreviewListeners {
  readonly #passes: Passes;
  readonly #apps: AppConnections;
  readonly #logger: Logger;
  readonly #clients = new Set<ServerResponse | Duplex>();

  constructor(passes: Passes, apps: AppConnections, logger: Logger) {
    this.#passes = passes;
    this.#apps = apps;
    this.#logger = logger;
  }

  request(request: IncomingMessage, response: ServerResponse): void {
    const isEntry = request.url?.startsWith(`${ENTRY_PATH}?`);
    (isEntry ? this.#enter(request, response) : this.#serve(request, response)).catch((error) =>
      sendFailure(explainFailure(error, this.#logger), request, response, undefined),
    );
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    socket.on("error", () => undefined).unshift(head);
    this.#serveSocket(request, socket).catch(() => refuseSocket(socket, 502));
  }

  async close(): Promise<void> {
    for (const client of this.#clients) client.destroy();
    await this.#apps.close();
  }

  /** A page moves on rather than a redirect, which would reach the app as a request of the IDE's site. */
  async #enter(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const query = new URLSearchParams(request.url?.slice(ENTRY_PATH.length));
    const entered = await this.#passes.enter(query.get("token") ?? "", passTokenOf(request), hostNameOf(request));
    if (!entered) return sendPage(response, EXPIRED, undefined);
    const { token, pass } = entered;
    const { href } = new URL(`${pass.origin}/${(query.get("path") ?? "").replace(/^\//, "")}`);
    response.setHeader("set-cookie", passCookie(request, token)).setHeader("refresh", `0; url=${href}`);
    sendPage(response, { status: 200, title: "", text: "Opening…" }, pass);
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const isAsset = ASSETS.includes(String(request.headers["sec-fetch-dest"]));
    const pass = await this.#passes.find(passTokenOf(request), hostNameOf(request), isAsset);
    if (!pass) return sendPage(response, EXPIRED, undefined);
    const refusal = refusalOf(request, pass);
    if (refusal) return sendPage(response, refusal, pass);
    this.#endWithPass(request, response);
    await forwardRequest(this.#apps, pass, request, response).catch((error) =>
      sendFailure(error instanceof GadgetError ? error : noAnswer(pass, error), request, response, pass),
    );
  }

  async #serveSocket(request: IncomingMessage, socket: Duplex): Promise<void> {
    const pass = await this.#passes.find(passTokenOf(request), hostNameOf(request));
    if (!pass) return refuseSocket(socket, EXPIRED.status);
    const refusal = refusalOf(request, pass);
    if (refusal) return refuseSocket(socket, refusal.status);
    this.#endWithPass(request, socket);
    await forwardUpgrade(this.#apps, pass, request, socket);
  }

  #endWithPass(request: IncomingMessage, client: ServerResponse | Duplex): void {
    if (client.destroyed) return;
    const stopWatching = this.#passes.whenEnded(passTokenOf(request), () => client.destroy());
    this.#clients.add(client);
    client.once("close", () => {
      stopWatching();
      this.#clients.delete(client);
    });
  }
}

function refusalOf({ headers, method, url }: IncomingMessage, { origin }: IPassRecord): IPage | undefined {
  if (!url?.startsWith("/")) return NO_PATH;
  if (headers["service-worker"] !== undefined) return NO_WORKER;
  const site = headers["sec-fetch-site"];
  // Another page can have a browser fetch ahead, which also counts as coming from no site.
  const isTyped = site === "none" && headers["sec-purpose"] === undefined;
  // A WebSocket has only Origin. A form's is "null" under a strict referrer policy, so it comes second.
  const isOwn = site ? site === "same-origin" || isTyped : (headers.origin ?? origin) === origin;
  if (isOwn) return undefined;
  // As when a sign-in provider sends the person back.
  return { ...FOREIGN, continueTo: method === "GET" ? `${origin}${url}` : undefined };
}

function noAnswer({ port }: IPassRecord, error: unknown): GadgetError {
  return new GadgetError(
    "upstream_failed",
    `The server on port ${port} gave no HTTP answer (${messageOf(error)}). Look at its output.`,
  );
}

function sendFailure(
  { code, message }: GadgetError,
  request: IncomingMessage,
  response: ServerResponse,
  pass: IPassRecord | undefined,
): void {
  if (response.headersSent || response.destroyed) return void response.destroy();
  // The rest of an upload may be unread.
  if (!request.complete) response.setHeader("connection", "close");
  const willRetry = code === "unavailable" && request.method === "GET";
  if (willRetry) response.setHeader("refresh", RETRY_SECONDS);
  const title = willRetry ? "Waiting for the server" : "This preview could not be loaded";
  sendPage(response, { status: ERROR_STATUS[code], title, text: message }, pass);
}

function refuseSocket(socket: Duplex, status: number): void {
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nconnection: close\r\n\r\n`, () => socket.destroy());
}
