import type { IAiProvider } from "@gadget/api";
import { type Connection, type Model, Schema, type Types } from "mongoose";

export const IGNORING_CASE = { locale: "en", strength: 2 };

export interface IProviderRecord extends Omit<IAiProvider, "_id" | "lastModelRefresh"> {
  _id: Types.ObjectId;
  /** Encrypted. Empty for a server that needs no key. */
  apiKey: string;
  lastModelRefresh: Date;
}

const providerSchema = new Schema<IProviderRecord>(
  {
    name: { type: String, required: true },
    apiType: { type: String, required: true },
    baseUrl: { type: String, required: true },
    apiKey: { type: String, select: false },
    enabled: { type: Boolean, default: true },
    models: { type: Schema.Types.Mixed, required: true },
    lastModelRefresh: { type: Date, default: Date.now },
  },
  { versionKey: false },
).index({ name: 1 }, { unique: true, collation: IGNORING_CASE });

export function providerModel(connection: Connection): Model<IProviderRecord> {
  return connection.model("AiProvider", providerSchema, "providers");
}

export function toProvider(record: IProviderRecord): IAiProvider {
  const { _id, name, apiType, baseUrl, enabled, models, lastModelRefresh } = record;
  return {
    _id: _id.toString(),
    name,
    apiType,
    baseUrl,
    enabled,
    models,
    lastModelRefresh: lastModelRefresh.toISOString(),
  };
}
