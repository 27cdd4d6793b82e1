import { createAiApi } from "@gadget/ai";
import { canChat, type IAiModel, type IAiProvider, messageOf } from "@gadget/api";
import { type ITrial, withTrial } from "../providers/model-updates.ts";
import { explainProviderError } from "../providers/probe.ts";
import { ProviderQueues } from "../providers/provider-queue.ts";
import { commandOn, type Providers } from "../providers/providers.ts";
import { runTrial } from "../providers/trial.ts";
import type { IServices } from "../services.ts";
import { printProgress } from "./output.ts";
import { findTypedModel } from "./provider-input.ts";
import { describeTrial } from "./provider-output.ts";

/** Each test costs a hosted provider money, and a local one the loading of a model. */
const MOST_UNNAMED = 8;
const REASSURE_MS = 30_000;

/** Tests the named models or, of a short list, all. Each result is stored as it comes. */
export async function testModels(
  { providers, connection }: IServices,
  provider: IAiProvider,
  named: string[],
): Promise<IAiProvider> {
  const models = named.length
    ? [...new Set(named.map((typed) => findTypedModel(provider, typed)))]
    : provider.models.filter(canChat);
  if (!named.length && models.length > MOST_UNNAMED) {
    const command = `${commandOn(provider, "probe")} --test MODEL...`;
    printProgress(
      `None of the ${models.length} models was tested. With more than ${MOST_UNNAMED}, name them: ${command}`,
    );
    process.exitCode = 1;
    return provider;
  }
  const queues = new ProviderQueues(connection, (error) => printProgress(messageOf(error)));
  const waiter = {
    user: "command line",
    signal: new AbortController().signal,
    onPosition: (position: number) => printProgress(`Waiting for ${provider.name}: number ${position} in its queue.`),
  };
  let tested = provider;
  try {
    for (const [index, model] of models.entries()) {
      const label = `[${index + 1}/${models.length}] ${model.id}`;
      const trial = await queues.run(provider._id, waiter, () => testModel(providers, provider, model, label));
      tested = await providers.changeModel(provider._id, model.id, (stored) => withTrial(stored, trial));
      printProgress(`${label}: ${describeTrial(trial)}${trial.problem ? `. ${trial.problem}` : ""}`);
    }
  } finally {
    await queues.settle();
  }
  return tested;
}

async function testModel(providers: Providers, provider: IAiProvider, model: IAiModel, label: string): Promise<ITrial> {
  const connection = await providers.connectionOf(provider._id);
  const reassure = (): void => printProgress(`${label}: still waiting. A large model can take minutes to load.`);
  const timer = setInterval(reassure, REASSURE_MS).unref();
  try {
    return await runTrial(createAiApi(connection), model, (style) => printProgress(`${label}: trying ${style} calls…`));
  } catch (error) {
    throw explainProviderError(error, connection, "Try again.");
  } finally {
    clearInterval(timer);
  }
}
