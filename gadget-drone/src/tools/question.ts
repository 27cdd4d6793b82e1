import type { IApprovalAnswer, IApprovalRequest } from "@gadget/api";
import { z } from "zod";
import type { ITool } from "./tool.ts";

const parameters = z.object({
  question: z.string().trim().min(1, "must not be empty").max(4000),
  options: z.array(z.string().trim().min(1).max(500)).max(10).default([]).describe("Likely answers"),
});

export function questionTool(
  ask: (callId: string, request: IApprovalRequest) => Promise<IApprovalAnswer>,
): ITool<typeof parameters> {
  return {
    name: "question",
    description: "Ask the user, and wait for the answer. Only for a choice that the project cannot settle.",
    parameters,
    effect: "none",
    isResumable: true,
    async run({ question, options }, { callId }) {
      const { decision, reason } = await ask(callId, { kind: "question", question, options });
      const isAnswered = decision !== "deny" && reason;
      return {
        ok: true,
        response: isAnswered ? `The user answered: ${reason}` : "The user leaves this choice to you.",
      };
    },
  };
}
