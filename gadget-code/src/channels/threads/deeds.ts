// What a chat does through the services is audited under the name of the route that does the same.
import type { ChannelKind, IApprovalAnswer, RouteName } from "@gadget/api";
import { EMPTY_TRANSCRIPT, extendTranscript, GadgetError } from "@gadget/api";
import { detailsOf } from "../../audit/details.ts";
import type { AnswerChoice } from "../delivery/button-data.ts";
import type { IThreadParts } from "./parts.ts";
import type { IQuestionKey } from "./receipt-model.ts";

export class Deeds {
  constructor(
    private readonly kind: ChannelKind,
    private readonly parts: IThreadParts,
  ) {}

  async record(userId: string, action: RouteName, resource: string, fields: object): Promise<void> {
    const actor = (await this.parts.accounts.getUser(userId))?.email ?? null;
    const details = { ...detailsOf(fields), channel: this.kind };
    await this.parts.audit.record({ actor, address: null, action, resource, details }, "ok");
  }

  async press(userId: string, key: IQuestionKey, choice: AnswerChoice): Promise<void> {
    if (typeof choice !== "number") return this.answer(userId, key, { decision: choice });
    const { turns, log } = this.parts;
    const { items } = extendTranscript(EMPTY_TRANSCRIPT, await log.read(await turns.own(userId, key.turn)));
    const item = items.find(({ seq }) => seq === key.seq);
    const reason = item?.kind === "approval" && item.request.kind === "question" && item.request.options[choice];
    if (!reason) throw new GadgetError("invalid", "This question has no such option.");
    await this.answer(userId, key, { decision: "allow", reason });
  }

  /** Harmless to repeat. It fails if another answer came first. */
  async answer(userId: string, { turn, seq }: IQuestionKey, given: Omit<IApprovalAnswer, "requestSeq">): Promise<void> {
    const { approvals, turns } = this.parts;
    const answer = { requestSeq: seq, ...given };
    await approvals.answer(userId, turn, answer);
    // Two answers to a question are the same decision, and differ only in their words.
    const counted = (await turns.own(userId, turn)).answers.find(({ requestSeq }) => requestSeq === seq);
    if (given.reason !== undefined && counted?.reason !== given.reason) {
      throw new GadgetError("conflict", "This question already has another answer.");
    }
    await this.record(userId, "answerApproval", turn, answer);
  }
}
