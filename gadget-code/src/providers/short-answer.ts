// A one-off question from the service to a chat session's model, for a nicety such as a title. It never holds up a turn.
import { AiError, createAiApi } from "@gadget/ai";
import { GadgetError, type IAiModel, type IChatMessage, type IChatSession, messageOf } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import type { Logger } from "pino";
import { type IProjectRecord, projectModel } from "../projects/project-model.ts";
import type { Budgets } from "../usage/budgets.ts";
import { askCounted } from "../usage/counted-question.ts";
import type { Ledger } from "../usage/ledger.ts";
import { type IPayer, payerOf } from "../usage/payer.ts";
import type { IOwnQuestion } from "./own-question.ts";
import { ProviderQueues } from "./provider-queue.ts";
import type { Providers } from "./providers.ts";

const MOST_CHARACTERS = 4000;

export interface IShortQuestion {
  messages: IChatMessage[];
  /** Counts the wait in the provider's queue too. */
  timeoutMs: number;
  signal?: AbortSignal;
}

type IAsker = Pick<IChatSession, "user" | "project" | "provider" | "selectedModel">;

interface IShortAnswersParts {
  connection: Connection;
  providers: Providers;
  ledger: Ledger;
  budgets: Budgets;
  logger: Logger;
}

export class ShortAnswers {
  readonly #queues: ProviderQueues;
  readonly #projects: Model<IProjectRecord>;

  constructor(private readonly parts: IShortAnswersParts) {
    const { connection, logger } = parts;
    this.#projects = projectModel(connection);
    this.#queues = new ProviderQueues(connection, (error) => logger.debug(error, "A provider's queue is out of reach"));
  }

  /**
   * The reply without its thinking. Undefined when the model is a drone's own, fails, is slow, says nothing or runs on,
   * when a turn needs its slot, or when the user has reached their budget.
   */
  async ask(asker: IAsker, question: IShortQuestion): Promise<string | undefined> {
    const { user, provider, selectedModel } = asker;
    const { providers, budgets, logger } = this.parts;
    const enough = new AbortController();
    const giveUp = (): void => enough.abort();
    const timer = setTimeout(giveUp, question.timeoutMs).unref();
    question.signal?.addEventListener("abort", giveUp);
    try {
      const [found, project, overBudget] = await Promise.all([
        providers.findModel(provider, selectedModel, user),
        this.#projects.findById(asker.project, "user name").lean(),
        budgets.refusalFor(user),
      ]);
      if (found.provider.drone || !project || overBudget) return undefined;
      const payer = payerOf(project, found.provider, found.model);
      const waiter = { user, signal: enough.signal, onPosition: () => undefined, giveWay: giveUp };
      return await this.#queues.run(provider, waiter, () => this.#reply(payer, found.model, question, enough));
    } catch (error) {
      if (!(enough.signal.aborted || error instanceof AiError || error instanceof GadgetError)) throw error;
      logger.debug({ provider, selectedModel, reason: messageOf(error) }, "A model gave no short answer");
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }

  async #reply(
    payer: IPayer,
    model: IAiModel,
    { messages }: IShortQuestion,
    enough: AbortController,
  ): Promise<string | undefined> {
    const { providers, ledger } = this.parts;
    let response = "";
    const question: IOwnQuestion = {
      model,
      messages,
      tools: [],
      effort: "off",
      signal: enough.signal,
      onText(kind, piece) {
        if (kind === "response") response += piece;
        if (response.length > MOST_CHARACTERS) enough.abort();
      },
      onResponseWasThinking() {
        response = "";
      },
    };
    const api = createAiApi(await providers.connectionOf(payer.provider));
    const { finishReason } = await askCounted(api, question, ledger, payer);
    enough.signal.throwIfAborted();
    return (finishReason !== "length" && response.trim()) || undefined;
  }
}
