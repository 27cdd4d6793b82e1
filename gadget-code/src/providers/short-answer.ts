// A one-off question from the service to a chat session's model, for a nicety such as a title. It never holds up a turn.
import { AiError, createAiApi } from "@gadget/ai";
import { GadgetError, type IAiModel, type IChatMessage, type IChatSession, messageOf } from "@gadget/api";
import type { Connection } from "mongoose";
import type { Logger } from "pino";
import { askOwnQuestion } from "./own-question.ts";
import { ProviderQueues } from "./provider-queue.ts";
import type { Providers } from "./providers.ts";

const MOST_CHARACTERS = 4000;

export interface IShortQuestion {
  messages: IChatMessage[];
  /** Counts the wait in the provider's queue too. */
  timeoutMs: number;
  signal?: AbortSignal;
}

type IAsker = Pick<IChatSession, "user" | "provider" | "selectedModel">;

export class ShortAnswers {
  readonly #queues: ProviderQueues;

  constructor(
    connection: Connection,
    private readonly providers: Providers,
    private readonly logger: Logger,
  ) {
    this.#queues = new ProviderQueues(connection, (error) => logger.debug(error, "A provider's queue is out of reach"));
  }

  /**
   * The reply without its thinking. Undefined when the model is a drone's own, fails, is slow, says nothing or runs on,
   * or when a turn needs its slot.
   */
  async ask({ user, provider, selectedModel }: IAsker, question: IShortQuestion): Promise<string | undefined> {
    const enough = new AbortController();
    const giveUp = (): void => enough.abort();
    const timer = setTimeout(giveUp, question.timeoutMs).unref();
    question.signal?.addEventListener("abort", giveUp);
    try {
      const found = await this.providers.findModel(provider, selectedModel, user);
      if (found.provider.drone) return undefined;
      const waiter = { user, signal: enough.signal, onPosition: () => undefined, giveWay: giveUp };
      return await this.#queues.run(provider, waiter, () => this.#reply(provider, found.model, question, enough));
    } catch (error) {
      if (!(enough.signal.aborted || error instanceof AiError || error instanceof GadgetError)) throw error;
      this.logger.debug({ provider, selectedModel, reason: messageOf(error) }, "A model gave no short answer");
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }

  async #reply(
    providerId: string,
    model: IAiModel,
    { messages }: IShortQuestion,
    enough: AbortController,
  ): Promise<string | undefined> {
    let response = "";
    const { finishReason } = await askOwnQuestion(createAiApi(await this.providers.connectionOf(providerId)), {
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
    });
    enough.signal.throwIfAborted();
    return (finishReason !== "length" && response.trim()) || undefined;
  }
}
