import { GadgetError, type ICheckoutNews, messageOf } from "@gadget/api";
import type { ServiceSocket } from "../link/service-socket.ts";
import type { Reporter } from "../reporter.ts";

const QUIET_MS = 1000;
/** A program that never falls quiet is saved this often. */
const LONGEST_WAIT_MS = 30_000;
const RETRY_MS = 3000;
/** A turn is open, or the link is down. */
const PASSING = ["conflict", "unavailable"];

/** Has the service save what a person's programs, such as a terminal or an action, changed between turns. */
export class OutsideEdits {
  readonly #socket: Pick<ServiceSocket, "send">;
  readonly #reporter: Reporter;
  readonly #due = new Map<string, { timer: NodeJS.Timeout; deadline: number }>();

  constructor(socket: Pick<ServiceSocket, "send">, reporter: Reporter) {
    this.#socket = socket;
    this.#reporter = reporter;
  }

  /** Call it whenever files may have changed. It waits for the calls to stop, and for a running turn to end. */
  saveSoon({ sessionId, epoch }: ICheckoutNews): void {
    this.#schedule({ sessionId, epoch }, QUIET_MS);
  }

  #schedule(place: ICheckoutNews, waitMs: number): void {
    const key = `${place.sessionId} ${place.epoch}`;
    const { timer, deadline = Date.now() + LONGEST_WAIT_MS } = this.#due.get(key) ?? {};
    clearTimeout(timer);
    const save = (): void => {
      this.#due.delete(key);
      this.#socket.send("requestSave", place).catch((error: unknown) => {
        if (error instanceof GadgetError && PASSING.includes(error.code)) this.#schedule(place, RETRY_MS);
        else this.#reporter.state("edits", `Could not save a terminal's or an action's changes: ${messageOf(error)}`);
      });
    };
    this.#due.set(key, { deadline, timer: setTimeout(save, Math.min(waitMs, deadline - Date.now())).unref() });
  }
}
