import type { IApprovalAnswer, IApprovalRequest, ITurnEvent } from "@gadget/api";
import type { Recorder } from "../log/recorder.ts";
import type { Inbox } from "./inbox.ts";

export interface ICallPlace {
  agent: string | undefined;
  step: number;
  callId: string;
}

export interface IQuestion {
  seq: number;
  callId: string | undefined;
  request: IApprovalRequest;
  answer?: IApprovalAnswer;
}

export interface IQuestionsParts {
  events: readonly ITurnEvent[];
  recorder: Recorder;
  inbox: Inbox;
  /** Lets the service know soon that the turn is waiting. */
  onAsked: () => void;
}

/** Asks a person through the log, so that a question outlives the process that put it. */
export class Questions {
  readonly #parts: IQuestionsParts;
  readonly #questions: IQuestion[] = [];

  constructor(parts: IQuestionsParts) {
    this.#parts = parts;
    for (const event of parts.events) {
      if (event.type === "handover" && event.isFromSharedDrone) this.#questions.length = 0;
      if (event.type === "approvalRequested")
        this.#questions.push({ seq: event.seq, callId: event.callId, request: event.request });
      const decided = event.type === "approvalDecided" && this.#questions.find(({ seq }) => seq === event.requestSeq);
      if (decided) decided.answer = event;
    }
  }

  /** All of this turn's so far. */
  get asked(): readonly IQuestion[] {
    return this.#questions;
  }

  /** `place` is undefined for a request that is about no call. */
  put(place: ICallPlace | undefined, request: IApprovalRequest): IQuestion {
    const { recorder, events } = this.#parts;
    recorder.record({ type: "approvalRequested", ...place, request });
    const question = { seq: events.length, callId: place?.callId, request };
    this.#questions.push(question);
    return question;
  }

  async answerTo(question: IQuestion, signal: AbortSignal): Promise<IApprovalAnswer> {
    if (question.answer) return question.answer;
    const { inbox, recorder, onAsked } = this.#parts;
    const arrival = inbox.waitFor(question.seq, signal);
    onAsked();
    const { requestSeq, decision, reason } = await arrival;
    question.answer = { requestSeq, decision, reason };
    recorder.record({ type: "approvalDecided", ...question.answer });
    return question.answer;
  }
}
