import { EventEmitter, once } from "node:events";
import { HEARTBEAT_MS, hasCode, type IHeartbeat, type IHeartbeatReply, messageOf } from "@gadget/api";
import type { Reporter } from "../reporter.ts";
import type { ServiceSocket } from "./service-socket.ts";

export interface IBeater {
  status(): IHeartbeat;
  obey(reply: IHeartbeatReply): void;
}

/** Keeps the drone's leases alive. One beat is in flight at a time, and any number of requests share the next. */
export class Heartbeat {
  readonly #socket: ServiceSocket;
  readonly #reporter: Reporter;
  readonly #answers = new EventEmitter().setMaxListeners(0);
  #beater: IBeater | undefined;
  #isInFlight = false;
  #isWanted = false;
  #sent = 0;
  #outages = 0;

  constructor(socket: ServiceSocket, reporter: Reporter) {
    this.#socket = socket;
    this.#reporter = reporter;
  }

  /** Rises whenever the service, or its database, is found to be away. */
  get outages(): number {
    return this.#outages;
  }

  start(beater: IBeater): void {
    this.#beater = beater;
    this.#socket.on("connect", () => this.soon());
    this.#socket.on("wake", () => this.soon());
    this.#socket.on("disconnect", () => this.#outages++);
    setInterval(() => this.soon(), HEARTBEAT_MS);
  }

  soon(): void {
    this.#isWanted = true;
    if (this.#beater && !this.#isInFlight) void this.#beatWhileWanted(this.#beater);
  }

  /** Resolves once a beat sent after this call has been answered and obeyed. */
  async confirm(signal: AbortSignal): Promise<void> {
    const sentBefore = this.#sent;
    this.soon();
    while ((await once(this.#answers, "answer", { signal }))[0] <= sentBefore);
  }

  async #beatWhileWanted(beater: IBeater): Promise<void> {
    this.#isInFlight = true;
    while (this.#isWanted && this.#socket.isConnected) {
      this.#isWanted = false;
      const number = ++this.#sent;
      try {
        beater.obey(await this.#socket.send("heartbeat", beater.status()));
        this.#reporter.state("heartbeat", undefined);
        this.#answers.emit("answer", number);
      } catch (error) {
        this.#outages++;
        // Another process has this drone's identity, and with it the leases.
        if (hasCode(error, "conflict"))
          beater.obey({ revoked: beater.status().running, stop: [], answers: [], steering: [], withdrawn: [] });
        if (this.#socket.isConnected) this.#reporter.state("heartbeat", messageOf(error));
      }
    }
    this.#isInFlight = false;
  }
}
