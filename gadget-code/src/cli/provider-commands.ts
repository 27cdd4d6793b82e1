import { pullOllamaModel } from "@gadget/ai";
import { GadgetError, type IAiModel, type IAiProvider } from "@gadget/api";
import { commandFor } from "../invocation.ts";
import { OLLAMA_PORT } from "../providers/offers.ts";
import { explainProviderError, isKeyRefusal } from "../providers/probe.ts";
import { commandOn, type Providers } from "../providers/providers.ts";
import { audited } from "./audited.ts";
import { type IOutputOptions, printJson, printLine, printProgress, printTable } from "./output.ts";
import { ProgressBar } from "./progress-bar.ts";
import { readSecret } from "./read-secret.ts";
import { withServices } from "./services.ts";

const ABILITIES = { canCallTools: "tools", hasThinking: "thinking", hasVision: "vision", hasEmbedding: "embedding" };

export async function addProvider(
  name: string,
  apiType: string,
  baseUrl: string,
  typedKey: string | undefined,
  options: IOutputOptions,
): Promise<void> {
  const apiKey = typedKey === undefined ? "" : await readSecret("API key", typedKey);
  await withServices(async ({ providers, audit }) => {
    const add = (): Promise<IAiProvider> =>
      providers.add({ name, apiType, baseUrl, apiKey }).catch(async (error: unknown) => {
        // Local servers need no key, so one is asked for only once a server has wanted it.
        if (apiKey || !isKeyRefusal(error) || !process.stdin.isTTY) throw error;
        return providers.add({ name, apiType, baseUrl, apiKey: await readSecret("API key", undefined) });
      });
    // Only what was accepted is recorded: among arguments in the wrong order, any may be the key.
    const provider = await audited(audit, { action: "provider add", resource: null, fieldsOf: auditFieldsOf }, add);
    printProvider("Added", provider, options);
    if (provider.apiType === "openai" && new URL(provider.baseUrl).port === String(OLLAMA_PORT)) {
      printProgress(
        "If this is Ollama, add it with the type ollama instead. Through /v1 it cuts long prompts silently.",
      );
    }
  });
}

export function listProviders({ json }: IOutputOptions): Promise<void> {
  return withServices(async ({ providers }) => {
    const all = await providers.list();
    if (json) return printJson(all);
    if (!all.length) {
      return printLine(`No providers yet. Add one with: ${commandFor("gadget-code")} provider add NAME TYPE URL [KEY]`);
    }
    printTable(all, {
      ID: (provider) => provider._id,
      NAME: (provider) => provider.name,
      TYPE: (provider) => provider.apiType,
      STATUS: (provider) => (provider.enabled ? "active" : "inactive"),
      MODELS: (provider) => String(provider.models.length),
      URL: (provider) => provider.baseUrl,
    });
  });
}

export function probeProvider(idOrName: string, options: IOutputOptions): Promise<void> {
  return changeProvider("probe", idOrName, async (providers, provider) => {
    printProvider("Probed", await providers.probe(provider), options);
  });
}

export function pullModel(idOrName: string, model: string, options: IOutputOptions): Promise<void> {
  return changeProvider("pull", idOrName, async (providers, provider) => {
    if (provider.apiType !== "ollama") {
      throw new GadgetError(
        "invalid",
        `${provider.name} is not an Ollama provider. Load the model on its server, then run: ${commandOn(provider, "probe")}`,
      );
    }
    const connection = await providers.connectionOf(provider._id);
    const bar = new ProgressBar(process.stderr);
    try {
      await pullOllamaModel(connection, model.trim(), (progress) => bar.show(progress));
    } catch (error) {
      throw explainProviderError(error, connection, "Check the model's name, and that Ollama can reach its library.");
    } finally {
      bar.end();
    }
    printProvider(`Pulled ${model.trim()} into`, await providers.probe(provider), options);
  });
}

export function replaceKey(idOrName: string, typedKey: string | undefined): Promise<void> {
  return changeProvider("key", idOrName, async (providers, provider) => {
    await providers.replaceKey(provider, await readSecret("API key", typedKey));
    printLine(`${provider.name} accepted the new key.`);
  });
}

export async function setStatus(idOrName: string, typedStatus: string): Promise<void> {
  const status = typedStatus.trim().toLowerCase();
  if (status !== "active" && status !== "inactive") {
    throw new GadgetError("invalid", `"${typedStatus}" is not a status. Give active or inactive.`);
  }
  await changeProvider(`status ${status}`, idOrName, async (providers, provider) => {
    await providers.setEnabled(provider._id, status === "active");
    printLine(`${provider.name} is ${status}.`);
  });
}

export function removeProvider(idOrName: string): Promise<void> {
  return changeProvider("remove", idOrName, async (providers, provider) => {
    await providers.remove(provider._id);
    printLine(`Removed ${provider.name}. Chat sessions that used it keep their history, and need another model.`);
  });
}

function changeProvider(
  command: string,
  idOrName: string,
  work: (providers: Providers, provider: IAiProvider) => Promise<void>,
): Promise<void> {
  return withServices(async ({ providers, audit }) => {
    const provider = await providers.find(idOrName);
    const deed = { action: `provider ${command}`, resource: provider._id, fieldsOf: () => auditFieldsOf(provider) };
    await audited(audit, deed, () => work(providers, provider));
  });
}

function auditFieldsOf({ name, apiType, baseUrl }: IAiProvider): object {
  return { name, apiType, baseUrl };
}

function printProvider(verb: string, provider: IAiProvider, { json }: IOutputOptions): void {
  const { name, _id, models } = provider;
  if (json) printJson(provider);
  else if (models.length) {
    printLine(`${verb} ${name} (${_id}), which has ${models.length} ${models.length === 1 ? "model" : "models"}:`);
    printTable(models, {
      MODEL: (model) => model.id,
      SIZE: (model) => model.parameterLabel ?? "-",
      CONTEXT: (model) => model.contextWindow?.toLocaleString("en") ?? "-",
      ABILITIES: abilitiesOf,
    });
  } else {
    const nextStep =
      provider.apiType === "ollama"
        ? `Download one with: ${commandOn(provider, "pull")} MODEL`
        : `Load one on its server, then run: ${commandOn(provider, "probe")}`;
    printLine(`${verb} ${name} (${_id}), which has no models yet. ${nextStep}`);
  }
}

function abilitiesOf({ capabilities }: IAiModel): string {
  const held = Object.entries(ABILITIES).filter(([key]) => capabilities[key as keyof typeof ABILITIES]);
  return held.map(([, label]) => label).join(", ") || "-";
}
