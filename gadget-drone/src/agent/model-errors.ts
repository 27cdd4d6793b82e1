import type { AiError, AiErrorKind } from "@gadget/ai";
import type { IModelTarget } from "@gadget/api";

/** What happened, and the provider's own words. It has no full stop. */
export function describeModelError({ kind, message }: AiError, target: IModelTarget): string {
  return `${wordingFor(target)[kind][0]}: ${message.replace(/\.$/, "")}`;
}

/** The same, with the next step. */
export function explainModelError(error: AiError, target: IModelTarget): string {
  return `${describeModelError(error, target)}. ${wordingFor(target)[error.kind][1]}`;
}

function wordingFor({ provider, model }: IModelTarget): Record<AiErrorKind, [what: string, next: string]> {
  const name = `“${provider.name}”`;
  const sendAgain = "Send the prompt again in a while, or pick another model.";
  return {
    unreachable: [`The provider ${name} is not answering`, "Start it, then send the prompt again."],
    interrupted: [`The replies of ${name} keep breaking off`, sendAgain],
    rate_limit: [`${name} is limiting requests`, sendAgain],
    server: [`${name} failed`, sendAgain],
    auth: [`${name} refused its key`, `An admin can replace it with the “provider key” command.`],
    quota: [`${name} has no credit left`, "Add credit there, or pick another model."],
    over_budget: ["The turn stopped at your monthly budget", "The work so far is kept."],
    unknown_model: [
      `${name} no longer has the model ${model.id}`,
      `Pick another. An admin can refresh the list with the “provider probe” command.`,
    ],
    context_overflow: [
      `The request does not fit the window of ${model.id}, and compaction cannot make it small enough`,
      "Send a shorter prompt with fewer files, switch off instructions or MCP servers, or pick a larger model.",
    ],
    no_tools: [`${name} cannot call tools with ${model.id}`, "Pick another model."],
    refused: [`${name} refused the request`, "Pick another model, or check the provider's settings."],
  };
}
