import type { Duplex } from "node:stream";
import type { ITerminal } from "@gadget/api";
import type { Checkouts } from "../checkouts/checkouts.ts";
import type { DroneRequests } from "../drones/drone-requests.ts";
import type { DroneStreams } from "../drones/drone-streams.ts";
import type { Signals } from "../sockets/signals.ts";

export interface ITerminalsParts {
  checkouts: Checkouts;
  requests: DroneRequests;
  streams: DroneStreams;
  signals: Signals;
}

/** A chat session's terminals are on its drone. The service keeps nothing of them. */
export class Terminals {
  readonly #parts: ITerminalsParts;

  constructor(parts: ITerminalsParts) {
    this.#parts = parts;
  }

  async list(userId: string, sessionId: string): Promise<ITerminal[]> {
    const { checkouts, requests } = this.#parts;
    const { drone, checkout } = await checkouts.own(userId, sessionId);
    return (await requests.ask(drone, "listTerminals", { checkout })).terminals;
  }

  async open(userId: string, sessionId: string): Promise<ITerminal> {
    const { checkouts, requests, signals } = this.#parts;
    const { drone, ...place } = await checkouts.ownSandbox(userId, sessionId);
    const terminal = await requests.ask(drone, "openTerminal", place);
    signals.changed(userId, { kind: "checkout", sessionId });
    return terminal;
  }

  async close(userId: string, sessionId: string, terminalId: string): Promise<void> {
    const { checkouts, requests, signals } = this.#parts;
    const { drone, checkout } = await checkouts.own(userId, sessionId);
    await requests.ask(drone, "closeTerminal", { checkout, terminalId });
    signals.changed(userId, { kind: "checkout", sessionId });
  }

  async attach(userId: string, sessionId: string, terminalId: string): Promise<Duplex> {
    const { checkouts, streams } = this.#parts;
    const { drone, checkout } = await checkouts.own(userId, sessionId);
    return streams.open(drone, "terminal", { checkout, terminalId });
  }
}
