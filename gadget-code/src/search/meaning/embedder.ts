import { createAiApi, type IEmbeddingRequest } from "@gadget/ai";
import type { IModelChoice } from "@gadget/api";
import type { Connection } from "mongoose";
import type { Logger } from "pino";
import { ProviderQueues } from "../../providers/provider-queue.ts";
import type { Providers } from "../../providers/providers.ts";

export interface IEmbeddingCall extends Required<Omit<IEmbeddingRequest, "model">> {
  /** Whose place in the provider's queue it takes. */
  user: string;
  /** Puts it behind all chat calls. Called when one of them needs its slot. */
  giveWay?(): void;
}

/** Turns texts into vectors of one signed byte a dimension, which keeps their directions to within a percent. */
export class Embedder {
  readonly #providers: Providers;
  readonly #queues: ProviderQueues;

  constructor({ connection, providers, logger }: { connection: Connection; providers: Providers; logger: Logger }) {
    this.#providers = providers;
    this.#queues = new ProviderQueues(connection, (error) => logger.debug(error, "A provider's queue is out of reach"));
  }

  async embed({ provider, llm }: IModelChoice, { user, giveWay, ...request }: IEmbeddingCall): Promise<Int8Array[]> {
    const connection = await this.#providers.connectionOf(provider);
    const send = (): Promise<number[][]> => createAiApi(connection).embed({ model: llm, ...request });
    const waiter = { user, signal: request.signal, onPosition: () => undefined, giveWay };
    return (await (connection.concurrency ? this.#queues.run(provider, waiter, send) : send())).map(toBytes);
  }
}

function toBytes(vector: number[]): Int8Array {
  const scale = 127 / vector.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0);
  return new Int8Array(vector.map((value) => Math.round(value * scale)));
}
