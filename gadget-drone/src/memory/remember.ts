import {
  GadgetError,
  type IApprovalAnswer,
  type IApprovalRequest,
  type IFactChange,
  type IRemember,
  rememberSchema,
} from "@gadget/api";
import { z } from "zod";
import { denialOf } from "../approvals/rights.ts";
import { outlastOutages } from "../link/retry.ts";
import type { ITool } from "../tools/tool.ts";
import type { ITeam } from "../work/agent-tools.ts";
import { receiptFor } from "./fact-notes.ts";

const { text, scope, forget } = rememberSchema.shape;
const parameters = z.object({ text, scope, forget: forget.describe("Id of an outdated fact") });

const UNKNOWN = "No fact has the id to forget. It may be gone already; recall shows ids.";

/** The service takes a repeated call for the same one, so a call that a crash cut short is simply made again. */
export function rememberTool(
  { order, turn, http, briefing, questions }: ITeam,
  ask: (callId: string, request: IApprovalRequest) => Promise<IApprovalAnswer>,
): ITool<typeof parameters> {
  return {
    name: "remember",
    description: "Save a lasting fact or preference for later chats.",
    parameters,
    effect: "none",
    isResumable: true,
    async run(wish, { callId, signal }) {
      if (!wish.text && !wish.forget) throw new GadgetError("invalid", "Give text to save, an id to forget, or both.");
      const send = (body: IRemember): Promise<IFactChange> =>
        outlastOutages(() => http.remember(order, body, signal), signal);

      // The service refuses an unattended turn's preview, unless a person has changed the policy since it began.
      const preview = await send({ ...wish, isPreview: true });
      const asksForAll = order.approvals !== "auto" || questions.asked.some((question) => question.callId === callId);
      // One repository's text must not reach the user's other projects unseen.
      const mustAsk = [preview.saved, preview.forgotten].some((fact) => fact && (asksForAll || fact.scope === "user"));
      const denial = mustAsk && denialOf(await ask(callId, preview));
      if (denial) return { ok: false, response: `Not saved: ${denial} Do not work around this.` };
      // Even if this drone is lost now, the transcript has the call.
      await turn.delivery.whenStored(signal);
      const change = await send(wish);
      briefing.facts.apply(change);
      const { saved, forgotten } = change;
      const isMissed = wish.forget && !forgotten && !saved?._id.endsWith(wish.forget);
      const parts = [saved && receiptFor(saved), forgotten && "The outdated fact is forgotten.", isMissed && UNKNOWN];
      return { ok: true, response: parts.filter(Boolean).join(" "), details: change };
    },
  };
}
