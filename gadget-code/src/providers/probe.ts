import { AiError, createAiApi, type IAiConnection } from "@gadget/ai";
import { GadgetError, type IAiModel } from "@gadget/api";

export async function probeModels(connection: IAiConnection): Promise<IAiModel[]> {
  try {
    return await createAiApi(connection).listModels();
  } catch (error) {
    throw explainProviderError(error, connection, "Check the URL, and whether the type should be ollama or openai.");
  }
}

/** Adds the next step to an `AiError`. `ifRefused` is the step for a refusal of this particular request. */
export function explainProviderError(error: unknown, connection: IAiConnection, ifRefused: string): unknown {
  if (!(error instanceof AiError)) return error;
  const cause = error.message.replace(/\.$/, "");
  const { origin } = new URL(connection.baseUrl);
  const message = `${cause.includes(origin) ? cause : `${origin} answered: ${cause}`}. ${nextStep(error, connection) ?? ifRefused}`;
  return new GadgetError("upstream_failed", message, { cause: error });
}

export function isKeyRefusal(error: unknown): boolean {
  return error instanceof GadgetError && error.cause instanceof AiError && error.cause.kind === "auth";
}

function nextStep(error: AiError, { apiKey }: IAiConnection): string | undefined {
  switch (error.kind) {
    case "unreachable":
      return "Check the URL, and that the server is running.";
    case "auth":
      return apiKey ? "Check the API key." : "It needs an API key.";
    case "quota":
      return "Check the account's billing.";
    case "rate_limit":
    case "interrupted":
      return "Try again in a moment.";
    default:
      return undefined;
  }
}
