import type { IResourceList } from "@gadget/api";
import { isReachable } from "../drones/drone-model.ts";
import { type DroneRequests, droneOffline } from "../drones/drone-requests.ts";
import type { Checkouts, ICheckoutAddress } from "./checkouts.ts";

/** What a prompt can name after an `@` or a `/`. */
export class Completions {
  readonly #checkouts: Checkouts;
  readonly #requests: DroneRequests;

  constructor(checkouts: Checkouts, requests: DroneRequests) {
    this.#checkouts = checkouts;
    this.#requests = requests;
  }

  async findFiles(userId: string, sessionId: string, query: string): Promise<string[]> {
    const { drone, checkout } = await this.#addressOf(userId, sessionId);
    return (await this.#requests.ask(drone, "findFiles", { checkout, query })).paths;
  }

  async listResources(userId: string, sessionId: string): Promise<IResourceList> {
    const { drone, checkout } = await this.#addressOf(userId, sessionId);
    return this.#requests.ask(drone, "listResources", { checkout });
  }

  /** A person is typing, so a drone that may be reconnecting is not waited for. */
  async #addressOf(userId: string, sessionId: string): Promise<ICheckoutAddress> {
    const address = await this.#checkouts.own(userId, sessionId);
    if (!isReachable(address.drone)) throw droneOffline(address.drone);
    return address;
  }
}
