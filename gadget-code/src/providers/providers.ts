import { type IAiConnection, normalizeBaseUrl } from "@gadget/ai";
import {
  aiProviderSchema,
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
import { type FindById, groupedFindById } from "../database/grouped-find.ts";
import { droneModel, type IDroneRecord, isUsableBy } from "../drones/drone-model.ts";
import { cliCommand, quoteForShell } from "../invocation.ts";
import type { ISecrets } from "../secrets.ts";
import { withListing } from "./model-updates.ts";
import { probeModels } from "./probe.ts";
import {
  changeModels,
  IGNORING_CASE,
  type IProviderRecord,
  orRemoved,
  providerModel,
  toProvider,
} from "./provider-model.ts";

const NAMED_MODELS = 5;
const OF_THE_SERVICE = { drone: { $exists: false } };

const newProviderSchema = z.object({
  name: nameSchema,
  apiType: z.string().trim().toLowerCase().pipe(z.enum(apiTypeSchema.options, "must be ollama or openai")),
  baseUrl: z.string(),
  apiKey: z
    .string()
    .trim()
    .regex(/^[!-~]*$/, "must be one word of plain ASCII. Copy the key again"),
  concurrency: aiProviderSchema.shape.concurrency,
});
export type INewProvider = z.input<typeof newProviderSchema>;

export type IProviderConnection = IAiConnection & Pick<IAiProvider, "name" | "concurrency">;

export class Providers {
  private readonly providers: Model<IProviderRecord>;
  private readonly findRecord: FindById<IProviderRecord>;
  private readonly drones: Model<IDroneRecord>;

  constructor(
    connection: Connection,
    private readonly secrets: ISecrets,
  ) {
    this.providers = providerModel(connection);
    this.findRecord = groupedFindById(this.providers);
    this.drones = droneModel(connection);
  }

  /** Every drone's own included, for an admin's commands. */
  async list(): Promise<IAiProvider[]> {
    return (await this.providers.find().sort({ _id: 1 }).lean()).map(toProvider);
  }

  /** The service's providers, then those of the drones that this user may use. */
  async listFor(userId: string): Promise<IAiProvider[]> {
    const drones = await this.drones.find({ $or: [{ user: userId }, { isShared: true }] }).lean();
    const usable = drones.filter((drone) => isUsableBy(drone, userId)).map(({ _id }) => _id);
    const records = await this.providers
      .find({ $or: [OF_THE_SERVICE, { drone: { $in: usable }, isWithdrawn: false }] })
      .sort({ drone: 1, _id: 1 })
      .lean();
    return records.map(toProvider);
  }

  async find(idOrName: string): Promise<IAiProvider> {
    const name = idOrName.trim();
    const id = idSchema.safeParse(name.toLowerCase()).data;
    const byId = id && (await this.providers.findById(id).lean());
    const [record, namesake] = byId ? [byId] : await this.providers.find({ name }).collation(IGNORING_CASE).lean();
    const listThem = `List them with: ${cliCommand()} provider ls`;
    if (namesake) throw new GadgetError("conflict", `Several providers are named "${name}". Give an id. ${listThem}`);
    if (record) return toProvider(record);
    throw new GadgetError("not_found", `No provider has the id or name "${name}". ${listThem}`);
  }

  /** A model that this user's turn may use now. */
  async findModel(
    providerId: string,
    modelId: string,
    userId: string,
  ): Promise<{ provider: IAiProvider; model: IAiModel }> {
    const record = orRemoved(await this.findRecord(providerId));
    if (record.drone && !(await this.isDroneUsable(record.drone, userId))) {
      throw new GadgetError("not_found", "That model is on a drone that is not shared with you. Choose another model.");
    }
    const provider = toProvider(record);
    if (record.isWithdrawn) {
      throw new GadgetError(
        "conflict",
        `${provider.name} is no longer offered. Start its drone with --ollama, or choose another model.`,
      );
    }
    if (!provider.enabled) {
      throw new GadgetError(
        "conflict",
        `${provider.name} is disabled. Choose another provider's model, or enable it with: ${commandOn(provider, "status")} active`,
      );
    }
    return { provider, model: modelOf(provider, modelId) };
  }

  /** Every request of the service's to a provider starts here, so none goes to a drone's. */
  async connectionOf(providerId: string): Promise<IProviderConnection> {
    const record = orRemoved(await this.providers.findById(providerId).select("+apiKey -models").lean());
    refuseDroneProvider(record, "The drone lists its models by itself; use Ollama's own commands on that machine.");
    const { name, apiType, baseUrl, concurrency } = record;
    try {
      return { name, apiType, baseUrl, concurrency, apiKey: record.apiKey && this.secrets.decrypt(record.apiKey) };
    } catch (cause) {
      const message = `${messageOf(cause)} Or enter the key of ${name} again with: ${commandOn(record, "key")}`;
      throw new GadgetError("conflict", message, { cause });
    }
  }

  /** Saves nothing unless the server lists its models. */
  async add(newProvider: INewProvider): Promise<IAiProvider> {
    const { name, apiType, baseUrl, apiKey, concurrency } = parseInput(newProviderSchema, newProvider);
    const connection = { apiType, baseUrl: normalizeBaseUrl(apiType, baseUrl), apiKey };
    const taken = new GadgetError("conflict", `A provider named ${name} already exists. Choose another name.`);
    if (await this.providers.exists({ name, ...OF_THE_SERVICE }).collation(IGNORING_CASE)) throw taken;
    const models = await probeModels(connection);
    const record = { ...connection, name, concurrency, models, apiKey: this.encrypt(apiKey) };
    try {
      return toProvider(await this.providers.create(record));
    } catch (error) {
      throw isDuplicateKey(error) ? taken : error;
    }
  }

  async probe({ _id }: IAiProvider): Promise<IAiProvider> {
    return this.saveListing(_id, await probeModels(await this.connectionOf(_id)), {});
  }

  /** Keeps the old key unless the server takes the new one. */
  async replaceKey(provider: IAiProvider, typedKey: string): Promise<IAiProvider> {
    refuseDroneProvider(provider, "It has no key.");
    const { apiKey } = parseInput(newProviderSchema.pick({ apiKey: true }), { apiKey: typedKey });
    const listed = await probeModels({ apiType: provider.apiType, baseUrl: provider.baseUrl, apiKey });
    return this.saveListing(provider._id, listed, { apiKey: this.encrypt(apiKey) });
  }

  /** `change` is given the model as it is stored now, and may be called again. */
  changeModel(providerId: string, modelId: string, change: (model: IAiModel) => IAiModel): Promise<IAiProvider> {
    return changeModels(this.providers, providerId, (models) =>
      models.map((model) => (model.id === modelId ? change(model) : model)),
    );
  }

  /** Null lifts the limit. */
  async setConcurrency(provider: IAiProvider, concurrency: number | null): Promise<IAiProvider> {
    refuseDroneProvider(provider, "Its limit is the drone's --ollama-concurrency.");
    return this.update(provider._id, concurrency ? { concurrency } : { $unset: { concurrency: true, queue: true } });
  }

  setEnabled(providerId: string, enabled: boolean): Promise<IAiProvider> {
    return this.update(providerId, { enabled });
  }

  async remove(providerId: string): Promise<void> {
    await this.providers.deleteOne({ _id: providerId });
  }

  private async isDroneUsable(droneId: string, userId: string): Promise<boolean> {
    const drone = await this.drones.findById(droneId).lean();
    return drone !== null && isUsableBy(drone, userId);
  }

  private async saveListing(providerId: string, listed: IAiModel[], fields: object): Promise<IAiProvider> {
    await changeModels(this.providers, providerId, (known) => withListing(known, listed));
    return this.update(providerId, { ...fields, lastModelRefresh: new Date() });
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

export function modelOf(provider: IAiProvider, modelId: string): IAiModel {
  const model = provider.models.find(({ id }) => id === modelId);
  if (model) return model;
  const some = provider.models.slice(0, NAMED_MODELS).map(({ id }) => id);
  const known = some.length ? `Its models include ${some.join(", ")}. Choose one, or look` : "It has none. Look";
  const where = provider.drone
    ? "on that machine with: ollama list"
    : `for new ones with: ${commandOn(provider, "probe")}`;
  throw new GadgetError("invalid", `${provider.name} has no model named "${modelId}". ${known} ${where}`);
}

function refuseDroneProvider({ name, drone }: { name: string; drone?: string }, nextStep: string): void {
  if (drone) throw new GadgetError("invalid", `${name} is reached only by its drone. ${nextStep}`);
}

/** The start of a `provider` command about this provider. */
export function commandOn({ name }: { name: string }, verb: string): string {
  return `${cliCommand()} provider ${verb} ${quoteForShell(name)}`;
}
