import { type IAiConnection, normalizeBaseUrl } from "@gadget/ai";
import {
  apiTypeSchema,
  GadgetError,
  type IAiModel,
  type IAiProvider,
  idSchema,
  messageOf,
  nameSchema,
  parseInput,
} from "@gadget/api";
import type { Connection, Model, UpdateQuery } from "mongoose";
import { z } from "zod";
import { isDuplicateKey } from "../database/errors.ts";
import { commandFor, quoteForShell } from "../invocation.ts";
import type { ISecrets } from "../secrets.ts";
import { probeModels } from "./probe.ts";
import { IGNORING_CASE, type IProviderRecord, providerModel, toProvider } from "./provider-model.ts";

const NAMED_MODELS = 5;

const newProviderSchema = z.object({
  name: nameSchema,
  apiType: z.string().trim().toLowerCase().pipe(z.enum(apiTypeSchema.options, "must be ollama or openai")),
  baseUrl: z.string(),
  apiKey: z
    .string()
    .trim()
    .regex(/^[!-~]*$/, "must be one word of plain ASCII. Copy the key again"),
});
export type INewProvider = z.input<typeof newProviderSchema>;

export class Providers {
  private readonly providers: Model<IProviderRecord>;

  constructor(
    connection: Connection,
    private readonly secrets: ISecrets,
  ) {
    this.providers = providerModel(connection);
  }

  async list(): Promise<IAiProvider[]> {
    return (await this.providers.find().sort({ _id: 1 }).lean()).map(toProvider);
  }

  async find(idOrName: string): Promise<IAiProvider> {
    const name = idOrName.trim();
    const id = idSchema.safeParse(name.toLowerCase()).data;
    const record = (id && (await this.providers.findById(id).lean())) || (await this.findByName(name));
    if (record) return toProvider(record);
    throw new GadgetError(
      "not_found",
      `No provider has the id or name "${name}". List them with: ${commandFor("gadget-code")} provider ls`,
    );
  }

  /** A model that a turn may use now. */
  async findModel(providerId: string, modelId: string): Promise<{ provider: IAiProvider; model: IAiModel }> {
    const provider = toProvider(orRemoved(await this.providers.findById(providerId).lean()));
    if (!provider.enabled) {
      throw new GadgetError(
        "conflict",
        `${provider.name} is disabled. Choose another provider's model, or enable it with: ${commandOn(provider, "status")} active`,
      );
    }
    const model = provider.models.find(({ id }) => id === modelId);
    if (model) return { provider, model };
    const some = provider.models.slice(0, NAMED_MODELS).map(({ id }) => id);
    const known = some.length ? `Its models include ${some.join(", ")}. Choose one, or look` : "It has none. Look";
    throw new GadgetError(
      "invalid",
      `${provider.name} has no model named "${modelId}". ${known} for new ones with: ${commandOn(provider, "probe")}`,
    );
  }

  async connectionOf(providerId: string): Promise<IAiConnection & { name: string }> {
    const record = orRemoved(await this.providers.findById(providerId).select("+apiKey -models").lean());
    const { name, apiType, baseUrl } = record;
    try {
      return { name, apiType, baseUrl, apiKey: record.apiKey && this.secrets.decrypt(record.apiKey) };
    } catch (cause) {
      const message = `${messageOf(cause)} Or enter the key of ${name} again with: ${commandOn(record, "key")}`;
      throw new GadgetError("conflict", message, { cause });
    }
  }

  /** Saves nothing unless the server lists its models. */
  async add(newProvider: INewProvider): Promise<IAiProvider> {
    const { name, apiType, baseUrl, apiKey } = parseInput(newProviderSchema, newProvider);
    const connection = { apiType, baseUrl: normalizeBaseUrl(apiType, baseUrl), apiKey };
    const taken = new GadgetError("conflict", `A provider named ${name} already exists. Choose another name.`);
    if (await this.findByName(name)) throw taken;
    const models = await probeModels(connection, []);
    try {
      return toProvider(await this.providers.create({ ...connection, name, models, apiKey: this.encrypt(apiKey) }));
    } catch (error) {
      throw isDuplicateKey(error) ? taken : error;
    }
  }

  async probe(provider: IAiProvider): Promise<IAiProvider> {
    const models = await probeModels(await this.connectionOf(provider._id), provider.models);
    return this.update(provider._id, { models, lastModelRefresh: new Date() });
  }

  /** Keeps the old key unless the server takes the new one. */
  async replaceKey(provider: IAiProvider, typedKey: string): Promise<IAiProvider> {
    const { apiKey } = parseInput(newProviderSchema.pick({ apiKey: true }), { apiKey: typedKey });
    const models = await probeModels({ apiType: provider.apiType, baseUrl: provider.baseUrl, apiKey }, provider.models);
    return this.update(provider._id, { apiKey: this.encrypt(apiKey), models, lastModelRefresh: new Date() });
  }

  setEnabled(providerId: string, enabled: boolean): Promise<IAiProvider> {
    return this.update(providerId, { enabled });
  }

  async remove(providerId: string): Promise<void> {
    await this.providers.deleteOne({ _id: providerId });
  }

  private findByName(name: string): Promise<IProviderRecord | null> {
    return this.providers.findOne({ name }).collation(IGNORING_CASE).lean();
  }

  private async update(providerId: string, fields: UpdateQuery<IProviderRecord>): Promise<IAiProvider> {
    const record = await this.providers.findByIdAndUpdate(providerId, fields, { returnDocument: "after" }).lean();
    return toProvider(orRemoved(record));
  }

  /** A provider with no key goes on working if the secret is lost. */
  private encrypt(apiKey: string): string {
    return apiKey && this.secrets.encrypt(apiKey);
  }
}

function orRemoved(record: IProviderRecord | null): IProviderRecord {
  if (record) return record;
  throw new GadgetError("not_found", "That provider does not exist, or was removed. Choose another provider's model.");
}

/** The start of a `provider` command about this provider. */
export function commandOn({ name }: { name: string }, verb: string): string {
  return `${commandFor("gadget-code")} provider ${verb} ${quoteForShell(name)}`;
}
