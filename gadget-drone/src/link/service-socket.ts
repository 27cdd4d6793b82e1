import { EventEmitter, once } from "node:events";
import { Agent } from "node:https";
import type { ConnectionOptions } from "node:tls";
import {
  DRONE_NAMESPACE,
  failureSchema,
  GadgetError,
  type IDroneHello,
  type IDroneMessages,
  type IFailure,
  type IServiceMessages,
  type IStreamFrame,
  messageOf,
  unwrapReply,
} from "@gadget/api";
import { io, type Socket } from "socket.io-client";
import type { Reporter } from "../reporter.ts";
import { adviceFor } from "./pinned-certificate.ts";

type MessageName = Exclude<keyof IDroneMessages, "streamFrame">;
type ReplyTo<Name extends MessageName> = Exclude<Parameters<Parameters<IDroneMessages[Name]>[1]>[0], IFailure>;

const FIRST_RETRY_MS = 200;
/** Well inside any lease, so that a drone is back before a restarted service gives its turns away. */
const LONGEST_RETRY_MS = 2000;
const FINAL_REFUSALS = new Set(["unauthenticated", "incompatible", "invalid"]);

/** The drone's one connection. It dials out, and keeps dialling until the service refuses it for good. */
export class ServiceSocket {
  /** Settles with the reason if the service will never accept this drone. */
  readonly refused: Promise<GadgetError>;
  readonly on: Socket<IServiceMessages>["on"];
  readonly #socket: Socket;
  readonly #connections = new EventEmitter().setMaxListeners(0);
  #isClosed = false;

  constructor(serverUrl: string, hello: IDroneHello, reporter: Reporter, tls: ConnectionOptions) {
    const { origin, pathname, protocol } = new URL(serverUrl);
    const socket = io(`${origin}${DRONE_NAMESPACE}`, {
      path: `${pathname.replace(/\/$/, "")}/socket.io`,
      // Socket.IO passes on only some TLS options, and types an agent as it would be in a browser.
      agent: protocol === "https:" && (new Agent(tls) as unknown as string),
      auth: hello,
      transports: ["websocket"],
      autoConnect: false,
      reconnectionDelay: FIRST_RETRY_MS,
      reconnectionDelayMax: LONGEST_RETRY_MS,
    });
    this.#socket = socket;
    this.on = socket.on.bind(socket) as typeof this.on;

    socket.on("connect", () => {
      reporter.state("link", `Joined ${serverUrl} as “${hello.name}”.`);
      this.#connections.emit("connect");
    });
    socket.on("disconnect", (reason) => {
      if (!this.#isClosed) reporter.state("link", `Lost the service (${reason}). Work goes on; reconnecting.`);
      this.#redialIfIdle();
    });
    this.refused = new Promise((resolve) => {
      socket.on("connect_error", (error: Error & { data?: unknown; description?: { message?: string } }) => {
        const refusal = failureSchema.safeParse(error.data).data?.error;
        if (refusal && FINAL_REFUSALS.has(refusal.code)) return resolve(new GadgetError(refusal.code, refusal.message));
        const cause = error.description?.message || messageOf(error);
        const advice = `Cannot reach Gadget Code at ${serverUrl} (${cause}). ${adviceFor(cause, tls)}`;
        reporter.state("link", `${refusal?.message ?? advice} Still trying.`);
        this.#redialIfIdle();
      });
    });
  }

  get isConnected(): boolean {
    return this.#socket.connected;
  }

  connect(): void {
    this.#socket.connect();
  }

  close(): void {
    this.#isClosed = true;
    this.#socket.close();
  }

  async whenConnected(signal?: AbortSignal): Promise<void> {
    while (!this.#socket.connected) await once(this.#connections, "connect", { signal });
  }

  /** Sends once. Nothing is buffered for later, since by then a message would be stale. */
  async send<Name extends MessageName>(
    name: Name,
    message: Parameters<IDroneMessages[Name]>[0],
  ): Promise<ReplyTo<Name>> {
    const reply =
      this.#socket.connected && (await this.#socket.emitWithAck<string>(name, message).catch(() => undefined));
    if (!reply) throw new GadgetError("unavailable", "The link to the service is down.");
    return unwrapReply<ReplyTo<Name>>(reply);
  }

  sendFrame(frame: IStreamFrame): void {
    if (this.#socket.connected) this.#socket.emit("streamFrame", frame);
  }

  /** Socket.IO redials after a broken transport, but not after the service itself has said no. */
  #redialIfIdle(): void {
    if (this.#socket.active) return;
    setTimeout(() => this.#isClosed || this.#socket.connect(), LONGEST_RETRY_MS / 2);
  }
}
