// Which model makes the vectors. It is sent everyone's text, so only one on a private network is taken unasked.
import { type IAiProvider, type IModelChoice, modelKey } from "@gadget/api";
import ipaddr from "ipaddr.js";
import type { Connection, Model } from "mongoose";
import { type IProviderRecord, providerModel } from "../../providers/provider-model.ts";
import { embeddingStateModel, type IEmbeddingState, THE_STATE } from "./embedding-state.ts";

export interface IEmbeddingModel extends IModelChoice {
  /** Stored with each vector that it makes. */
  key: string;
}

const PRIVATE_RANGES = new Set(["loopback", "private", "uniqueLocal", "carrierGradeNat"]);
const PRIVATE_NAME = /^[^.]+$|\.(local|localhost|lan|internal|home\.arpa)$/;
const USABLE = { drone: { $exists: false }, enabled: true };

export class EmbeddingChoice {
  readonly #states: Model<IEmbeddingState>;
  readonly #providers: Model<IProviderRecord>;

  constructor(connection: Connection) {
    this.#states = embeddingStateModel(connection);
    this.#providers = providerModel(connection);
  }

  /** A chosen model that is gone is not replaced by another. */
  async current(): Promise<IEmbeddingModel | undefined> {
    const [{ choice, lastUsed }, providers] = await Promise.all([
      this.state(),
      this.#providers.find(USABLE, "baseUrl models.id models.capabilities.hasEmbedding").sort({ _id: 1 }).lean(),
    ]);
    if (choice === "off") return undefined;
    const fitting = providers.flatMap(({ _id, baseUrl, models }) =>
      models.flatMap(({ id: llm, capabilities }) => {
        const model = { provider: String(_id), llm };
        const key = modelKey(model);
        const fits = choice ? key === modelKey(choice) : capabilities.hasEmbedding && isPrivate({ baseUrl });
        return fits ? { ...model, key } : [];
      }),
    );
    // Ollama lists its newest model first, and one more model is no reason to embed everything again.
    return fitting.find(({ key }) => key === lastUsed) ?? fitting[0];
  }

  async state(): Promise<IEmbeddingState> {
    return (await this.#states.findOne(THE_STATE).lean()) ?? THE_STATE;
  }

  /** Undefined leaves it to the service again. Any pause after a failure ends. */
  async choose(choice: IEmbeddingState["choice"]): Promise<void> {
    await this.#states.replaceOne(THE_STATE, choice ? { choice } : {}, { upsert: true });
  }
}

export function isPrivate({ baseUrl }: Pick<IAiProvider, "baseUrl">): boolean {
  const host = new URL(baseUrl).hostname.replace(/^\[|\]$/g, "");
  return ipaddr.isValid(host) ? PRIVATE_RANGES.has(ipaddr.process(host).range()) : PRIVATE_NAME.test(host);
}
