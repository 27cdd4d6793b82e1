import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import { GadgetError } from "@gadget/api";
import { Agent, type Dispatcher } from "undici";
import type { Checkouts } from "../checkouts/checkouts.ts";
import type { DroneStreams } from "../drones/drone-streams.ts";
import type { IPassRecord } from "./pass-model.ts";

/** Further requests wait for one of these. WebSockets are not among them. */
const CONNECTIONS_PER_PREVIEW = 32;
const CONNECTIONS_PER_USER = 256;
const IDLE_MS = 30_000;

type Asked<Options> = Omit<Options, "origin">;

/** HTTP to the servers in sandboxes. Each connection is one stream over the drone's socket, and is used again. */
export class AppConnections {
  readonly #checkouts: Checkouts;
  readonly #streams: DroneStreams;
  readonly #counts = new Map<string, number>();
  readonly #agent = new Agent({
    connections: CONNECTIONS_PER_PREVIEW,
    keepAliveTimeout: IDLE_MS,
    keepAliveMaxTimeout: IDLE_MS,
    // An event stream may be silent for as long as it likes.
    bodyTimeout: 0,
    connect: ({ hostname }, connected) => {
      const [user = "", session = "", port] = hostname.split("-");
      this.#connect(user, session, Number(port)).then(
        (stream) => connected(null, stream as Socket),
        (error) => connected(error, null),
      );
    },
  });

  constructor(checkouts: Checkouts, streams: DroneStreams) {
    this.#checkouts = checkouts;
    this.#streams = streams;
  }

  request(pass: IPassRecord, options: Asked<Dispatcher.RequestOptions>): Promise<Dispatcher.ResponseData> {
    return this.#agent.request({ ...options, ...poolOf(pass) });
  }

  upgrade(pass: IPassRecord, options: Asked<Dispatcher.UpgradeOptions>): Promise<Dispatcher.UpgradeData> {
    return this.#agent.upgrade({ ...options, ...poolOf(pass) });
  }

  close(): Promise<void> {
    return this.#agent.destroy();
  }

  async #connect(user: string, session: string, port: number): Promise<Duplex> {
    try {
      if (this.#count(user, 1) > CONNECTIONS_PER_USER) {
        throw new GadgetError("rate_limited", `Your previews have ${CONNECTIONS_PER_USER} connections. Close some.`);
      }
      const { drone, checkout, permissions } = await this.#checkouts.ownSandbox(user, session);
      const stream = await this.#streams.open(drone, "preview", { checkout, permissions, port });
      if (stream.destroyed) throw new Error("The connection was closed at once");
      return stream.once("close", () => this.#count(user, -1));
    } catch (error) {
      this.#count(user, -1);
      throw error;
    }
  }

  #count(user: string, change: number): number {
    const count = (this.#counts.get(user) ?? 0) + change;
    if (count > 0) this.#counts.set(user, count);
    else this.#counts.delete(user);
    return count;
  }
}

/** Undici keeps a pool for each origin. This one is never looked up or sent. */
function poolOf({ user, session, port }: IPassRecord): { origin: string } {
  return { origin: `http://${user}-${session}-${port}` };
}
