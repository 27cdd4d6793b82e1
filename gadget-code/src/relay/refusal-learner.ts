// A refusal of a drone's request is only a hint: a server may echo the request's words, and Ollama's window is the
// request's to choose. What is stored for everyone comes from the answer to a request that the service wrote itself.
import { AiError, createAiApi, type IAiConnection, type IChatRequest, type IToolSpec } from "@gadget/ai";
import { type ApiType, callStyleOf, contextWindowOf, type IAiModel, modelKey } from "@gadget/api";
import { type ILearned, withLearned } from "../providers/model-updates.ts";
import type { IOwnQuestion } from "../providers/own-question.ts";
import { modelOf, type Providers } from "../providers/providers.ts";
import { askCounted } from "../usage/counted-question.ts";
import type { Ledger } from "../usage/ledger.ts";
import type { IPayer } from "../usage/payer.ts";

/** At least one token, in any tokenizer. */
const FILLER = "the ";
const EXCESS_TOKENS = 16;
/** A server that is going to refuse does so before it reads the prompt. */
const ANSWER_MS = 30_000;
const ANY_TOOL: IToolSpec = {
  name: "wait",
  description: "Does nothing.",
  parameters: { type: "object", properties: {} },
};

type Ask = (question: IOwnQuestion) => Promise<unknown>;

export class RefusalLearner {
  readonly #checking = new Set<string>();

  constructor(
    private readonly providers: Providers,
    private readonly ledger: Ledger,
  ) {}

  async learn(choice: IPayer, connection: IAiConnection, hint: AiError): Promise<void> {
    const key = `${hint.kind} ${modelKey(choice)}`;
    if ((hint.kind !== "no_tools" && !hint.windowTokens) || this.#checking.has(key)) return;
    this.#checking.add(key);
    try {
      const model = modelOf(await this.providers.find(choice.provider), choice.llm);
      const ask: Ask = (question) => askCounted(createAiApi(connection), question, this.ledger, choice);
      const facts = hint.windowTokens
        ? await checkWindow(ask, connection.apiType, model, hint.windowTokens)
        : await checkTools(ask, model);
      if (facts) await this.providers.changeModel(choice.provider, choice.llm, (now) => withLearned(now, facts));
    } finally {
      this.#checking.delete(key);
    }
  }
}

async function checkWindow(ask: Ask, apiType: ApiType, model: IAiModel, hinted: number): Promise<ILearned | undefined> {
  const assumed = contextWindowOf(apiType, model);
  if (hinted >= assumed || hinted === model.learned?.contextWindow) return undefined;
  const stated = (await refusalOf(ask, model, FILLER.repeat(hinted + EXCESS_TOKENS), []))?.windowTokens;
  return stated && stated < assumed ? { contextWindow: stated } : undefined;
}

async function checkTools(ask: Ask, model: IAiModel): Promise<ILearned | undefined> {
  if (callStyleOf(model) === "text") return undefined;
  const refusal = await refusalOf(ask, model, "Say hello.", [ANY_TOOL]);
  return refusal?.kind === "no_tools" ? { callStyle: "text" } : undefined;
}

/** Hangs up at the first word of a reply. */
async function refusalOf(
  ask: Ask,
  model: IAiModel,
  content: string,
  tools: IChatRequest["tools"],
): Promise<AiError | undefined> {
  const enough = new AbortController();
  const timer = setTimeout(() => enough.abort(), ANSWER_MS);
  try {
    await ask({
      model,
      messages: [{ role: "user", content }],
      tools,
      signal: enough.signal,
      onText: () => enough.abort(),
    });
  } catch (error) {
    if (error instanceof AiError) return error;
    if (!enough.signal.aborted) throw error;
  } finally {
    clearTimeout(timer);
  }
  return undefined;
}
