import type { GadgetError } from "@gadget/api";
import { Inbox } from "../approvals/inbox.ts";
import { SteeringInbox } from "./steering-inbox.ts";

/** How a running turn is reached from outside: with words, or to wind down. Each signal implies the ones above it. */
export class TurnControls {
  readonly inbox = new Inbox();
  readonly steering = new SteeringInbox();
  readonly #paused = new AbortController();
  readonly #interrupted = new AbortController();
  readonly #abandoned = new AbortController();
  #ending: { status: "stopped" } | { status: "error"; error: string; isAgentStuck?: boolean } | undefined;

  /** Start nothing new, and drop the model's reply. */
  get paused(): AbortSignal {
    return this.#paused.signal;
  }

  /** Kill the running command too. */
  get interrupted(): AbortSignal {
    return this.#interrupted.signal;
  }

  /** Write and send nothing more. */
  get abandoned(): AbortSignal {
    return this.#abandoned.signal;
  }

  /** How the turn is to end. Without one, a turn that was wound down stays open, to be resumed. */
  get ending(): { status: "stopped" | "error"; error?: string; isAgentStuck?: boolean } | undefined {
    return this.#ending;
  }

  pause(): void {
    this.#paused.abort();
  }

  interrupt(): void {
    this.pause();
    this.#interrupted.abort();
  }

  /** `reason` is given when it is the drone that cannot go on, and not the service that has taken the turn back. */
  abandon(reason?: GadgetError): void {
    this.interrupt();
    this.#abandoned.abort(reason);
  }

  stop(): void {
    this.#ending ??= { status: "stopped" };
    this.interrupt();
  }

  fail(error: string, isAgentStuck = false): void {
    this.#ending ??= { status: "error", error, ...(isAgentStuck && { isAgentStuck }) };
    this.interrupt();
  }
}
