// Gives each passage the present model's vector. What is due is read from the passages themselves, so a crash loses one
// batch, and a change of model needs no step of its own. The lease only saves two nodes from doing the same work.
import { AiError } from "@gadget/ai";
import { GadgetError } from "@gadget/api";
import { type Connection, type Model, mongo } from "mongoose";
import type { Logger } from "pino";
import { isDuplicateKey } from "../../database/errors.ts";
import { newId } from "../../ids.ts";
import { contentOf, type IPassageRecord, PASSAGE_KINDS, passageCollection } from "../passage-model.ts";
import type { Embedder } from "./embedder.ts";
import type { EmbeddingChoice, IEmbeddingModel } from "./embedding-choice.ts";
import { embeddingStateModel, type IEmbeddingState, THE_STATE } from "./embedding-state.ts";

interface IVectorMakerParts {
  connection: Connection;
  choice: EmbeddingChoice;
  embedder: Embedder;
  logger: Logger;
}

type IDue = Pick<IPassageRecord, "_id" | "text" | "path">;
type Embed = (texts: string[]) => Promise<Int8Array[]>;

const BATCH = 16;
const LEASE_MS = 30_000;
const FIRST_PAUSE_MS = 5000;
const LONGEST_PAUSE_MS = 5 * 60_000;
/** Fits the smallest models' window in any script. */
const SHORTENED_CHARACTERS = 200;
/** What a server may answer to a text that it cannot take. Ollama and llama.cpp use status 500 for it. */
const FAULTS_OF_A_TEXT = new Set(["refused", "context_overflow", "server"]);
const GAVE_WAY = Symbol("gave way");

export class VectorMaker {
  readonly #passages: mongo.Collection<IPassageRecord>;
  readonly #states: Model<IEmbeddingState>;
  readonly #lease = { ...THE_STATE, holder: newId() };

  constructor(private readonly parts: IVectorMakerParts) {
    this.#passages = passageCollection(parts.connection);
    this.#states = embeddingStateModel(parts.connection);
  }

  /** Returns when none is due, another node is at it, or the server fails. */
  async makeAllDue(stopped: AbortSignal): Promise<void> {
    let batch = await this.#nextBatch();
    if (!batch || !(await this.#takeLease())) return;
    const renewal = setInterval(() => this.#renewLease().catch(() => undefined), LEASE_MS / 3).unref();
    let heldUntil = new Date(0);
    try {
      for (; batch && !stopped.aborted && (await this.#renewLease()); batch = await this.#nextBatch()) {
        await this.#make(batch.model, batch.due, stopped);
      }
    } catch (error) {
      if (!(error instanceof AiError || error instanceof GadgetError)) throw error;
      heldUntil = await this.#noteFailure(error);
    } finally {
      clearInterval(renewal);
      if (!stopped.aborted) await this.#states.updateOne(this.#lease, { heldUntil, $unset: { holder: true } });
    }
  }

  async #nextBatch(): Promise<{ model: IEmbeddingModel; due: IDue[] } | undefined> {
    const model = await this.parts.choice.current();
    if (!model) return undefined;
    for (const kind of PASSAGE_KINDS) {
      const due = await this.#passages
        .find({ kind, embeddedBy: { $ne: model.key } }, { projection: { text: true, path: true }, limit: BATCH })
        .toArray();
      if (due.length > 0) return { model, due };
    }
    return undefined;
  }

  async #make(model: IEmbeddingModel, due: IDue[], stopped: AbortSignal): Promise<void> {
    const calledOff = new AbortController();
    const giveWay = (): void => calledOff.abort(GAVE_WAY);
    const call = { purpose: "passage", user: this.#lease.holder, signal: calledOff.signal, giveWay } as const;
    stopped.addEventListener("abort", giveWay);
    try {
      await this.#store(model, due, (texts) => this.parts.embedder.embed(model, { ...call, texts }));
      await this.#states.updateOne(this.#lease, { lastUsed: model.key, $unset: { failures: true, problem: true } });
    } catch (error) {
      if (error !== GAVE_WAY) throw error;
    } finally {
      stopped.removeEventListener("abort", giveWay);
    }
  }

  /** A batch that is refused goes again one at a time, and a passage that is refused goes again shortened. */
  async #store(model: IEmbeddingModel, due: IDue[], embed: Embed): Promise<void> {
    const texts = due.map(contentOf);
    let vectors = await unlessRefused(embed, texts);
    if (!vectors && due.length > 1) {
      for (const one of due) await this.#store(model, [one], embed);
      return;
    }
    vectors ??= await unlessRefused(embed, texts.map(shortened));
    const writes = due.map(({ _id }, index) => ({
      updateOne: { filter: { _id }, update: updateOf(model, vectors?.[index]) },
    }));
    await this.#passages.bulkWrite(writes, { ordered: false });
  }

  async #takeLease(): Promise<boolean> {
    const { holder } = this.#lease;
    const free = { ...THE_STATE, heldUntil: { $not: { $gt: new Date() } } };
    try {
      await this.#states.updateOne(free, { holder, heldUntil: new Date(Date.now() + LEASE_MS) }, { upsert: true });
      return true;
    } catch (error) {
      if (isDuplicateKey(error)) return false;
      throw error;
    }
  }

  async #renewLease(): Promise<boolean> {
    return (await this.#states.updateOne(this.#lease, { heldUntil: new Date(Date.now() + LEASE_MS) })).matchedCount > 0;
  }

  /** Returns when to try again. */
  async #noteFailure(error: AiError | GadgetError): Promise<Date> {
    const noted = { problem: error.message, $inc: { failures: 1 } };
    const { failures = 0 } = (await this.#states.findOneAndUpdate(this.#lease, noted).lean()) ?? {};
    if (failures === 0) this.parts.logger.warn({ reason: error.message }, "Passages cannot be embedded just now");
    const asked = (error instanceof AiError && error.retryAfterMs) || 0;
    return new Date(Date.now() + Math.min(LONGEST_PAUSE_MS, Math.max(asked, FIRST_PAUSE_MS * 2 ** failures)));
  }
}

/** The texts are blamed only if the server then takes a harmless one. */
async function unlessRefused(embed: Embed, texts: string[]): Promise<Int8Array[] | undefined> {
  try {
    return await embed(texts);
  } catch (error) {
    if (!(error instanceof AiError && FAULTS_OF_A_TEXT.has(error.kind))) throw error;
    await embed(["Hello"]);
    return undefined;
  }
}

function shortened(text: string): string {
  return text.slice(0, SHORTENED_CHARACTERS);
}

function updateOf({ key }: IEmbeddingModel, vector: Int8Array | undefined): mongo.UpdateFilter<IPassageRecord> {
  if (!vector) return { $set: { embeddedBy: key }, $unset: { vector: true, embeddedAt: true } };
  return { $set: { embeddedBy: key, embeddedAt: new Date(), vector: new mongo.Binary(new Uint8Array(vector.buffer)) } };
}
