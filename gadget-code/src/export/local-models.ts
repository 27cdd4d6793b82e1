import { canChat, GadgetError, type IAiProvider, type IModelChoice } from "@gadget/api";
import { cliCommand } from "../invocation.ts";
import { aliasOf, type ISessionRecord, type ModelMapping } from "./file-format.ts";
import type { IExportParts } from "./parts.ts";

export interface IChosenModels {
  model: IModelChoice;
  fallback: IModelChoice | null;
  /** The drone whose own model was chosen. */
  drone: string | undefined;
  warnings: string[];
}

/** Finds, among the models that a user has here, those that a file names. */
export class LocalModels {
  readonly #byAlias: Map<string, IAiProvider>;

  private constructor(
    all: IAiProvider[],
    /** A file must not send a chat session to another person's drone, or away from the one that was chosen. */
    private readonly choosable: IAiProvider[],
    private readonly lastUsed: IModelChoice | undefined,
  ) {
    this.#byAlias = new Map(all.map((provider) => [aliasOf(provider._id), provider]));
  }

  static async of(parts: IExportParts, userId: string, droneId: string | undefined): Promise<LocalModels> {
    const [all, own, { items }] = await Promise.all([
      parts.providers.listFor(userId),
      parts.drones.ownedBy(userId),
      parts.sessions.list(userId, { status: "active", limit: 1 }),
    ]);
    const drones = droneId ? [droneId] : own.map(({ _id }) => _id);
    const choosable = all.filter(({ enabled, drone }) => enabled && (!drone || drones.includes(drone)));
    const [last] = items;
    return new LocalModels(all, choosable, last && { provider: last.provider, llm: last.selectedModel });
  }

  /** A model that is not here keeps its alias, which is no provider's id. */
  readonly map: ModelMapping = (model, isExact) => {
    const provider = this.#byAlias.get(model.provider) ?? (isExact ? undefined : this.#providerOf(model));
    return { provider: provider?._id ?? aliasOf(model.provider), llm: model.llm };
  };

  choose({ model: wanted, fallback: wantedFallback }: ISessionRecord): IChosenModels {
    const { provider, llm } = this.#find(wanted) ?? this.#standIn();
    const found = wantedFallback && this.#find(wantedFallback);
    const fallback = found && (!found.provider.drone || found.provider === provider) ? found : null;
    const warnings = [];
    if (llm !== wanted.llm) warnings.push(`The model ${wanted.llm} is not available here, so ${llm} takes its place.`);
    if (wantedFallback && !fallback) warnings.push(`The fallback model ${wantedFallback.llm} is not available here.`);
    return {
      model: { provider: provider._id, llm },
      fallback: fallback && { provider: fallback.provider._id, llm: fallback.llm },
      drone: provider.drone,
      warnings,
    };
  }

  #find(model: IModelChoice): { provider: IAiProvider; llm: string } | undefined {
    const provider = this.#providerOf(model);
    return provider && { provider, llm: model.llm };
  }

  /** The same provider, or else another with a model of that name. */
  #providerOf({ provider, llm }: IModelChoice): IAiProvider | undefined {
    const offering = this.choosable.filter(({ models }) => models.some(({ id }) => id === llm));
    return offering.find((each) => each === this.#byAlias.get(provider)) ?? offering[0];
  }

  #standIn(): { provider: IAiProvider; llm: string } {
    const { lastUsed, choosable } = this;
    const usual = lastUsed && this.#find({ ...lastUsed, provider: aliasOf(lastUsed.provider) });
    const [first] = choosable.flatMap((provider) =>
      provider.models.filter(canChat).map(({ id }) => ({ provider, llm: id })),
    );
    const found = usual ?? first;
    if (found) return found;
    const command = `${cliCommand()} provider add`;
    throw new GadgetError("conflict", `There is no model for the chat session. An admin adds one with: ${command}`);
  }
}
