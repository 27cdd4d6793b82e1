import { agentOf, type IToolCall, type ITurnEvent } from "@gadget/api";
import { Repeats, ROUNDS_TO_WARN } from "./repeats.ts";

/** Where one agent stands, from the log alone. A fresh turn and one resumed after a crash differ in nothing else. */
export class AgentProgress {
  /** The newest step's number, discarded or not. */
  step = 0;
  /** The newest step has events, but neither finished nor was discarded. */
  isStepOpen = false;
  /** The model's last reply called no tool, so its work is done. */
  isAnswered = false;
  /** How many calls the model's last reply made. */
  callCount = 0;
  /** The call that the model was writing when it hit its output limit. */
  cutOffCallId: string | undefined;
  /** A handover lost changes that the open calls may depend on, or came from a drone that could have made them up. */
  mustSkipOpenCalls = false;
  isWarnedOfLoop = false;
  readonly repeats = new Repeats();
  readonly startedCalls = new Set<string>();
  /** The calls that have started a subagent. */
  readonly delegatedCalls = new Set<string>();
  /** The calls that a person has been asked about. */
  readonly askedCalls = new Set<string | undefined>();
  #calls = new Map<string, IToolCall>();

  /** `agent` is undefined for the main one. */
  constructor(readonly agent: string | undefined) {}

  /** The last whole reply's calls that have no result yet, in order. */
  get openCalls(): IToolCall[] {
    return this.isStepOpen ? [] : [...this.#calls.values()];
  }

  add(event: ITurnEvent): void {
    if (event.type === "handover") {
      this.mustSkipOpenCalls ||= event.lostCalls.length > 0 || event.isFromSharedDrone === true;
      // An answer about changes that are gone is not the end.
      this.isAnswered &&= event.lostCalls.length === 0;
    } else if (event.type === "subagentStarted") this.delegatedCalls.add(event.agent);
    else if (agentOf(event) === this.agent) this.#addOwn(event);
  }

  #addOwn(event: ITurnEvent): void {
    if ("step" in event && event.step !== undefined && event.step > this.step) this.#begin(event.step);
    switch (event.type) {
      case "toolCall":
        this.#calls.set(event.callId, { callId: event.callId, name: event.name, parameters: event.parameters });
        break;
      case "stepFinished":
        this.isStepOpen = false;
        this.callCount = this.#calls.size;
        this.isAnswered = this.#calls.size === 0;
        this.cutOffCallId = event.finishReason === "length" ? [...this.#calls.keys()].at(-1) : undefined;
        break;
      case "stepDiscarded":
        this.isStepOpen = false;
        this.#calls.clear();
        break;
      case "approvalRequested":
        this.askedCalls.add(event.callId);
        break;
      case "toolStarted":
        this.startedCalls.add(event.callId);
        break;
      case "toolResult":
        this.#answer(event.callId, event.response);
        break;
      case "loopWarning":
        this.isWarnedOfLoop = true;
        break;
      case "checkEnded":
        this.isAnswered &&= !event.isSentBack;
        break;
      case "steered":
        this.isAnswered = false;
        this.repeats.forget();
        break;
    }
  }

  #answer(callId: string, response: string): void {
    const call = this.#calls.get(callId);
    if (!call) return;
    this.#calls.delete(callId);
    this.repeats.addResult(call, response);
    if (this.#calls.size > 0) return;
    this.repeats.endStep();
    this.isWarnedOfLoop &&= this.repeats.rounds >= ROUNDS_TO_WARN;
  }

  #begin(step: number): void {
    this.step = step;
    this.isStepOpen = true;
    this.mustSkipOpenCalls = false;
    this.#calls = new Map();
    this.startedCalls.clear();
    this.delegatedCalls.clear();
    this.askedCalls.clear();
  }
}
