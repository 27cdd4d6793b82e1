// The socket to the service. A dead link shows within PROBE_INTERVAL_MS + PROBE_TIMEOUT_MS, which is under 5 s.
import type { IClientMessages, IServerMessages } from "@gadget/api";
import { io, type Socket } from "socket.io-client";
import { Store } from "../storage/store.ts";
import { BASE_PATH, ORIGIN } from "./addresses.ts";

const PROBE_INTERVAL_MS = 1500;
const PROBE_TIMEOUT_MS = 2500;
/** One missed probe may be a slow link, which a new connection would only make slower. */
const MISSES_BEFORE_REDIAL = 2;

export type LinkState = "connecting" | "connected" | "lost";

interface ILinkHooks {
  /** The service turned the connection away, perhaps because the sign-in has ended. */
  onRefused(): void;
  onRedial(): void;
}

export class Link {
  readonly state = new Store<LinkState>("connecting");
  readonly socket: Socket<IServerMessages, IClientMessages> = io(ORIGIN, {
    path: `${BASE_PATH}/socket.io`,
    transports: ["websocket"],
    forceNew: true,
    autoConnect: false,
    timeout: 5000,
    reconnectionDelay: 250,
    reconnectionDelayMax: 2000,
  });
  private misses = 0;

  constructor(private readonly hooks: ILinkHooks) {
    this.socket.on("connect", () => this.markAlive());
    this.socket.on("disconnect", () => this.markLost());
    this.socket.on("connect_error", () => this.markLost());
  }

  /** Returns the function that closes the link. */
  open(): () => void {
    this.socket.connect();
    const timer = setInterval(() => this.probe(), PROBE_INTERVAL_MS);
    return () => {
      clearInterval(timer);
      this.socket.off().disconnect();
    };
  }

  /** Calls `listener` each time the link comes up. Any message may have been missed until then. */
  onConnected(listener: () => void): () => void {
    return this.state.subscribe(() => {
      if (this.state.get() === "connected") listener();
    });
  }

  private probe(): void {
    // Socket.IO gives up for good once the service has closed or refused a connection.
    if (!this.socket.active) this.socket.connect();
    if (!this.socket.connected) return;
    const { id } = this.socket;
    this.socket.timeout(PROBE_TIMEOUT_MS).emit("checkLink", null, (error: Error | null) => {
      if (id !== this.socket.id) return;
      if (error) this.countMiss();
      else this.markAlive();
    });
  }

  private countMiss(): void {
    this.state.set("lost");
    if (++this.misses < MISSES_BEFORE_REDIAL) return;
    this.hooks.onRedial();
    this.socket.io.engine.close();
  }

  private markAlive(): void {
    this.misses = 0;
    this.state.set("connected");
  }

  private markLost(): void {
    this.state.set("lost");
    if (!this.socket.active) this.hooks.onRefused();
  }
}
