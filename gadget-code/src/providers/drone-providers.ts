// The models of a drone's own machine. The drone lists them and calls them, so the service never learns their address.
import { GadgetError, type IAiProvider, type IModelOffer } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import type { IDroneConnection } from "../drones/drones.ts";
import { withListing } from "./model-updates.ts";
import { changeModels, type IProviderRecord, providerModel } from "./provider-model.ts";

export class DroneProviders {
  readonly #providers: Model<IProviderRecord>;

  constructor(connection: Connection) {
    this.#providers = providerModel(connection);
  }

  /** Resolves to whether the drone has a provider. One that stops offering keeps it, hidden, with all its settings. */
  async record({ droneId, hello }: IDroneConnection, { models }: IModelOffer): Promise<boolean> {
    const own = { _id: droneId, drone: droneId };
    if (!models) return (await this.#providers.updateOne(own, { isWithdrawn: true })).matchedCount > 0;
    await this.#providers.updateOne(
      own,
      {
        $set: { name: `Ollama on ${hello.name}`, isWithdrawn: false, lastModelRefresh: new Date() },
        $setOnInsert: { apiType: "ollama", baseUrl: "", models: [] },
      },
      { upsert: true },
    );
    await changeModels(this.#providers, droneId, (known) => withListing(known, models));
    return true;
  }
}

export function refuseOtherDrone({ name, drone }: IAiProvider, droneId: string | undefined): void {
  if (!drone || !droneId || drone === droneId) return;
  throw new GadgetError(
    "conflict",
    `“${name}” can be used only on its own drone. Start or move the chat session there, or choose another model.`,
  );
}
