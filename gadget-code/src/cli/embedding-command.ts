import { createAiApi } from "@gadget/ai";
import { GadgetError, type IAiProvider, type IModelChoice } from "@gadget/api";
import { cliCommand, quoteForShell } from "../invocation.ts";
import { explainProviderError } from "../providers/probe.ts";
import { commandOn } from "../providers/providers.ts";
import { EmbeddingChoice, isPrivate } from "../search/meaning/embedding-choice.ts";
import { passageModel } from "../search/passage-model.ts";
import type { IServices } from "../services.ts";
import { audited } from "./audited.ts";
import { type IOutputOptions, printJson, printLine, printProgress } from "./output.ts";
import { findTypedModel } from "./provider-input.ts";
import { withServices } from "./services.ts";

interface IEmbeddingOptions extends IOutputOptions {
  off?: true;
  auto?: true;
}

export async function chooseEmbedding(
  idOrName: string | undefined,
  typedModel: string | undefined,
  { off, auto, json }: IEmbeddingOptions,
): Promise<void> {
  const changes = [idOrName !== undefined, off, auto].filter(Boolean).length;
  if (changes > 1 || (idOrName !== undefined && typedModel === undefined)) {
    throw new GadgetError("invalid", "Give a provider and one of its models, or --off, or --auto.");
  }
  await withServices(async (services) => {
    const embedding = new EmbeddingChoice(services.connection);
    if (changes > 0) {
      const chosen = idOrName === undefined ? undefined : await tryModel(services, idOrName, typedModel ?? "");
      const action = `provider embedding${chosen ? "" : off ? " off" : " auto"}`;
      const deed = { action, resource: chosen?.provider ?? null, fieldsOf: () => ({ selectedModel: chosen?.llm }) };
      await audited(services.audit, deed, () => embedding.choose(off ? "off" : chosen));
    }
    await printEmbedding(services, embedding, json);
  });
}

/** Only a request tells: many servers do not say which of their models can embed. */
async function tryModel({ providers }: IServices, idOrName: string, typedModel: string): Promise<IModelChoice> {
  const provider = await providers.find(idOrName);
  const connection = await providers.connectionOf(provider._id);
  const { id } = findTypedModel(provider, typedModel);
  if (!provider.enabled) {
    throw new GadgetError(
      "conflict",
      `${provider.name} is disabled. Enable it with: ${commandOn(provider, "status")} active`,
    );
  }
  try {
    await createAiApi(connection).embed({ model: id, texts: ["Hello"], purpose: "query" });
  } catch (error) {
    throw explainProviderError(error, connection, "Choose a model that makes embeddings.");
  }
  return { provider: provider._id, llm: id };
}

async function printEmbedding(services: IServices, embedding: EmbeddingChoice, json?: boolean): Promise<void> {
  const [model, { choice, problem = null }] = await Promise.all([embedding.current(), embedding.state()]);
  const setting = choice === "off" ? choice : choice ? "chosen" : "auto";
  const stored = passageModel(services.connection);
  const passages = await stored.estimatedDocumentCount();
  const embedded = model ? await stored.countDocuments({ embeddedBy: model.key }).hint({ kind: 1, embeddedBy: 1 }) : 0;
  if (json) {
    return printJson({
      setting,
      provider: model?.provider ?? null,
      model: model?.llm ?? null,
      passages,
      embedded,
      problem,
    });
  }
  if (!model) {
    const why = {
      off: "Embedding is off",
      chosen: "The chosen embedding model is gone, or its provider is disabled",
      auto: "No provider on a private network has an embedding model",
    }[setting];
    return printLine(
      `${why}, so search goes by text alone. Choose one with: ${cliCommand()} provider embedding PROVIDER MODEL`,
    );
  }
  const { name } = await services.providers.find(model.provider);
  printLine(`Search embeds with ${model.llm} of ${name}${setting === "auto" ? ", which it took by itself" : ""}.`);
  printLine(
    `${embedded} of ${passages} passages are done.${embedded < passages ? " A running service does the rest." : ""}`,
  );
  if (problem) printLine(`The last try failed: ${problem}`);
}

/** For a provider whose embedding model the service will not take by itself. */
export async function hintAtEmbedding({ connection }: IServices, provider: IAiProvider): Promise<void> {
  const model = provider.models.find(({ capabilities }) => capabilities.hasEmbedding);
  if (!model || isPrivate(provider) || (await new EmbeddingChoice(connection).current())) return;
  printProgress(
    `To search by meaning too, which sends everyone's chats, facts and indexed files to ${provider.name}: ` +
      `${commandOn(provider, "embedding")} ${quoteForShell(model.id)}`,
  );
}
