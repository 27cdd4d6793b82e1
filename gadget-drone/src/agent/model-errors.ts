import type { AiError, AiErrorKind } from "@gadget/ai";
import type { IWorkOrder } from "@gadget/api";

/** A failed model call in words for the transcript: what happened, the provider's own words, and the next step. */
export function explainModelError(
  { kind, message }: AiError,
  { provider, model }: Pick<IWorkOrder, "provider" | "model">,
): string {
  const name = `“${provider.name}”`;
  const sendAgain = "Send the prompt again in a while, or pick another model.";
  const wording: Record<AiErrorKind, [what: string, next: string]> = {
    unreachable: [`The provider ${name} is not answering`, "Start it, then send the prompt again."],
    interrupted: [`The replies of ${name} keep breaking off`, sendAgain],
    rate_limit: [`${name} is limiting requests`, sendAgain],
    server: [`${name} failed`, sendAgain],
    auth: [`${name} refused its key`, `An admin can replace it with the “provider key” command.`],
    quota: [`${name} has no credit left`, "Add credit there, or pick another model."],
    unknown_model: [
      `${name} no longer has the model ${model.id}`,
      `Pick another. An admin can refresh the list with the “provider probe” command.`,
    ],
    context_overflow: [
      `The conversation no longer fits the window of ${model.id}`,
      "Start a new chat session, or pick a model with a larger window.",
    ],
    refused: [`${name} refused the request`, "Pick another model, or check the provider's settings."],
  };
  const [what, next] = wording[kind];
  return `${what}: ${message.replace(/\.$/, "")}. ${next}`;
}
