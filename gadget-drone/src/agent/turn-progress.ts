import type { IToolCall, ITurnEvent } from "@gadget/api";

/** Where a turn stands, from its log alone. A fresh turn and one resumed after a crash are told apart by nothing else. */
export class TurnProgress {
  /** The newest step's number, discarded or not. */
  step = 0;
  finishedSteps = 0;
  /** The newest step has events, but neither finished nor was discarded. */
  isStepOpen = false;
  /** The model's last reply called no tool, so the turn's work is done. */
  isAnswered = false;
  /** The call that the model was writing when it hit its output limit. */
  cutOffCallId: string | undefined;
  /** A handover lost changes that the open calls may depend on, or came from a drone that could have made them up. */
  mustSkipOpenCalls = false;
  readonly startedCalls = new Set<string>();
  #calls = new Map<string, IToolCall>();

  /** The last whole reply's calls that have no result yet, in order. */
  get openCalls(): IToolCall[] {
    return this.isStepOpen ? [] : [...this.#calls.values()];
  }

  add(event: ITurnEvent): void {
    if ("step" in event && event.step > this.step) this.#begin(event.step);
    switch (event.type) {
      case "toolCall":
        this.#calls.set(event.callId, { callId: event.callId, name: event.name, parameters: event.parameters });
        break;
      case "stepFinished":
        this.isStepOpen = false;
        this.finishedSteps++;
        this.isAnswered = this.#calls.size === 0;
        this.cutOffCallId = event.finishReason === "length" ? [...this.#calls.keys()].at(-1) : undefined;
        break;
      case "stepDiscarded":
        this.isStepOpen = false;
        this.#calls.clear();
        break;
      case "toolStarted":
        this.startedCalls.add(event.callId);
        break;
      case "toolResult":
        this.#calls.delete(event.callId);
        break;
      case "handover":
        this.mustSkipOpenCalls ||= event.lostCalls.length > 0 || event.isFromSharedDrone === true;
        // An answer about changes that are gone is not the end.
        this.isAnswered &&= event.lostCalls.length === 0;
        break;
    }
  }

  #begin(step: number): void {
    this.step = step;
    this.isStepOpen = true;
    this.mustSkipOpenCalls = false;
    this.#calls = new Map();
    this.startedCalls.clear();
  }
}
