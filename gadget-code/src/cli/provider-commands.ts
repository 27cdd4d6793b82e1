import { pullOllamaModel } from "@gadget/ai";
import { GadgetError, type IAiProvider } from "@gadget/api";
import { cliCommand } from "../invocation.ts";
import { withSettings } from "../providers/model-updates.ts";
import { OLLAMA_PORT } from "../providers/offers.ts";
import { explainProviderError, isKeyRefusal } from "../providers/probe.ts";
import { commandOn, modelOf } from "../providers/providers.ts";
import type { IServices } from "../services.ts";
import { audited } from "./audited.ts";
import { hintAtEmbedding } from "./embedding-command.ts";
import { type IOutputOptions, printJson, printLine, printProgress, printTable } from "./output.ts";
import { ProgressBar } from "./progress-bar.ts";
import { findTypedModel, type ITypedSettings, parseConcurrency, parseSettings } from "./provider-input.ts";
import { printModel, printProvider } from "./provider-output.ts";
import { testModels } from "./provider-trials.ts";
import { readSecret } from "./read-secret.ts";
import { withServices } from "./services.ts";

interface IAddOptions extends IOutputOptions {
  concurrency?: string;
  /** True when no model is named. */
  test?: true | string[];
}

export async function addProvider(
  name: string,
  apiType: string,
  baseUrl: string,
  typedKey: string | undefined,
  options: IAddOptions,
): Promise<void> {
  const fields = { name, apiType, baseUrl, concurrency: parseConcurrency(options.concurrency ?? "none") ?? undefined };
  const apiKey = typedKey === undefined ? "" : await readSecret("API key", typedKey);
  await withServices(async (services) => {
    const { providers, audit } = services;
    const add = (): Promise<IAiProvider> =>
      providers.add({ ...fields, apiKey }).catch(async (error: unknown) => {
        // Local servers need no key, so one is asked for only once a server has wanted it.
        if (apiKey || !isKeyRefusal(error) || !process.stdin.isTTY) throw error;
        return providers.add({ ...fields, apiKey: await readSecret("API key", undefined) });
      });
    // Only what was accepted is recorded: among arguments in the wrong order, any may be the key.
    const provider = await audited(audit, { action: "provider add", resource: null, fieldsOf: auditFieldsOf }, add);
    const { test } = options;
    if (test) printProgress(`Saved ${provider.name}. To test it again: ${commandOn(provider, "probe")} --test`);
    printProvider("Added", test ? await testModels(services, provider, test === true ? [] : test) : provider, options);
    await hintAtEmbedding(services, provider);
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
      return printLine(`No providers yet. Add one with: ${cliCommand()} provider add NAME TYPE URL [KEY]`);
    }
    printTable(all, {
      ID: (provider) => provider._id,
      NAME: (provider) => provider.name,
      TYPE: (provider) => provider.apiType,
      STATUS: (provider) => (provider.enabled ? "active" : "inactive"),
      MODELS: (provider) => String(provider.models.length),
      CONCURRENCY: (provider) => String(provider.concurrency ?? "-"),
      URL: (provider) => (provider.drone ? "(on its drone)" : provider.baseUrl),
    });
  });
}

export async function probeProvider(
  idOrName: string,
  models: string[],
  options: IOutputOptions & { test?: true },
): Promise<void> {
  if (models.length > 0 && !options.test) {
    throw new GadgetError("invalid", `To test ${models[0]}, add --test. A provider's name with spaces needs quotes.`);
  }
  await changeProvider("probe", idOrName, async (services, provider) => {
    const probed = await services.providers.probe(provider);
    printProvider("Probed", options.test ? await testModels(services, probed, models) : probed, options);
  });
}

export async function configureModel(
  idOrName: string,
  typedModel: string,
  options: IOutputOptions & ITypedSettings,
): Promise<void> {
  const changes = parseSettings(options);
  await withServices(async ({ providers, audit }) => {
    let provider = await providers.find(idOrName);
    const { id } = findTypedModel(provider, typedModel);
    if (Object.keys(changes).length > 0) {
      const fieldsOf = (changed: IAiProvider): object => ({ name: changed.name, selectedModel: id, ...changes });
      provider = await audited(audit, { action: "provider model", resource: provider._id, fieldsOf }, () =>
        providers.changeModel(provider._id, id, (model) => withSettings(model, changes)),
      );
    }
    if (options.json) printJson(modelOf(provider, id));
    else printModel(provider, modelOf(provider, id));
  });
}

export async function setConcurrency(idOrName: string, typed: string): Promise<void> {
  const concurrency = parseConcurrency(typed);
  await changeProvider(`concurrency ${concurrency ?? "none"}`, idOrName, async ({ providers }, provider) => {
    await providers.setConcurrency(provider, concurrency);
    const requests = concurrency === 1 ? "1 request" : `${concurrency ?? "any number of"} requests`;
    printLine(`${provider.name} gets ${requests} at once.`);
  });
}

export function pullModel(idOrName: string, model: string, options: IOutputOptions): Promise<void> {
  return changeProvider("pull", idOrName, async ({ providers }, provider) => {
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
  return changeProvider("key", idOrName, async ({ providers }, provider) => {
    await providers.replaceKey(provider, await readSecret("API key", typedKey));
    printLine(`${provider.name} accepted the new key.`);
  });
}

export async function setStatus(idOrName: string, typedStatus: string): Promise<void> {
  const status = typedStatus.trim().toLowerCase();
  if (status !== "active" && status !== "inactive") {
    throw new GadgetError("invalid", `"${typedStatus}" is not a status. Give active or inactive.`);
  }
  await changeProvider(`status ${status}`, idOrName, async ({ providers }, provider) => {
    await providers.setEnabled(provider._id, status === "active");
    printLine(`${provider.name} is ${status}.`);
  });
}

export function removeProvider(idOrName: string): Promise<void> {
  return changeProvider("remove", idOrName, async ({ providers }, provider) => {
    await providers.remove(provider._id);
    printLine(`Removed ${provider.name}. Chat sessions that used it keep their history, and need another model.`);
    if (provider.drone) printLine("It comes back if its drone joins again with --ollama.");
  });
}

function changeProvider(
  command: string,
  idOrName: string,
  work: (services: IServices, provider: IAiProvider) => Promise<void>,
): Promise<void> {
  return withServices(async (services) => {
    const provider = await services.providers.find(idOrName);
    const deed = { action: `provider ${command}`, resource: provider._id, fieldsOf: () => auditFieldsOf(provider) };
    await audited(services.audit, deed, () => work(services, provider));
  });
}

function auditFieldsOf({ name, apiType, baseUrl }: IAiProvider): object {
  return { name, apiType, baseUrl };
}
