import { GadgetError, type IAiModel, type IAiProvider } from "@gadget/api";
import { type Connection, type Model, Schema, type Types } from "mongoose";
import { modelOf } from "../database/model-of.ts";
import type { IQueue } from "./queue-order.ts";

export const IGNORING_CASE = { locale: "en", strength: 2 };

export interface IProviderRecord extends Omit<IAiProvider, "_id" | "lastModelRefresh"> {
  _id: Types.ObjectId;
  /** Encrypted. Empty for a server that needs no key. */
  apiKey: string;
  lastModelRefresh: Date;
  /** Rises with each change of `models`. */
  revision?: number;
  /** Its drone was last started without `--ollama`. */
  isWithdrawn?: boolean;
  /** The requests that hold or await a slot, on all web nodes. */
  queue?: IQueue & { revision: number };
}

const providerSchema = new Schema<IProviderRecord>(
  {
    name: { type: String, required: true },
    apiType: { type: String, required: true },
    baseUrl: String,
    apiKey: { type: String, select: false },
    enabled: { type: Boolean, default: true },
    concurrency: Number,
    drone: String,
    isWithdrawn: Boolean,
    queue: { type: Schema.Types.Mixed, select: false },
    revision: Number,
    models: { type: Schema.Types.Mixed, required: true },
    lastModelRefresh: { type: Date, default: Date.now },
  },
  { versionKey: false },
)
  .index({ name: 1, drone: 1 }, { unique: true, collation: IGNORING_CASE })
  .index({ drone: 1 });

export function providerModel(connection: Connection): Model<IProviderRecord> {
  return modelOf(connection, "AiProvider", providerSchema, "providers");
}

export function toProvider(record: IProviderRecord): IAiProvider {
  const { _id, name, apiType, baseUrl, enabled, concurrency, drone, models, lastModelRefresh } = record;
  return {
    _id: _id.toString(),
    name,
    apiType,
    baseUrl,
    enabled,
    concurrency,
    drone,
    models,
    lastModelRefresh: lastModelRefresh.toISOString(),
  };
}

export function orRemoved<Found>(record: Found | null): Found {
  if (record) return record;
  throw new GadgetError("not_found", "That provider does not exist, or was removed. Choose another provider's model.");
}

/** Probes, settings and the relay all write the one list. A writer that another has overtaken starts again. */
export async function changeModels(
  providers: Model<IProviderRecord>,
  providerId: string,
  change: (models: IAiModel[]) => IAiModel[],
): Promise<IAiProvider> {
  for (;;) {
    const { models, revision } = orRemoved(await providers.findById(providerId, "models revision").lean());
    const changed = await providers
      .findOneAndUpdate(
        { _id: providerId, revision: revision ?? { $exists: false } },
        { $set: { models: change(models) }, $inc: { revision: 1 } },
        { returnDocument: "after", ignoreUndefined: true },
      )
      .lean();
    if (changed) return toProvider(changed);
  }
}
