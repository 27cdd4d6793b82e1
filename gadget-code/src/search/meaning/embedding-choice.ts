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
    const [{ choice }, providers] = await Promise.all([
      this.state(),
      this.#providers.find(USABLE, "baseUrl models.id models.capabilities.hasEmbedding").sort({ _id: 1 }).lean(),
    ]);
    if (choice === "off") return undefined;
    for (const { _id, baseUrl, models } of providers) {
      const provider = String(_id);
      const model = choice
        ? models.find(({ id }) => provider === choice.provider && id === choice.llm)
        : models.find(({ capabilities }) => capabilities.hasEmbedding && isPrivate({ baseUrl }));
      if (model) return { provider, llm: model.id, key: modelKey({ provider, llm: model.id }) };
    }
    return undefined;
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
