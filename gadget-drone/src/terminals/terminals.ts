import type { Duplex } from "node:stream";
import { GadgetError, type ICheckoutNews, type IInSandbox, type ITerminal, TERMINAL_LIMITS } from "@gadget/api";
import { rightsOfPerson } from "../approvals/rights.ts";
import type { OpenCheckouts } from "../work/open-checkouts.ts";
import type { OutsideEdits } from "../work/outside-edits.ts";
import { UNWATCHED } from "../work/request-handlers.ts";
import { Terminal } from "./terminal.ts";

/** How long the screen of an exited shell stays. */
const EXITED_MS = 60 * 60_000;

/** The terminals of every checkout on this drone. They outlive the link to the service, and end with their checkout. */
export class Terminals {
  readonly #checkouts: OpenCheckouts;
  readonly #edits: OutsideEdits;
  readonly #places = new Map<Terminal, ICheckoutNews>();

  constructor(checkouts: OpenCheckouts, edits: OutsideEdits) {
    this.#checkouts = checkouts;
    this.#edits = edits;
  }

  list(place: ICheckoutNews): ITerminal[] {
    return this.#in(place).map((terminal) => terminal.describe());
  }

  async open({ checkout: spec, permissions }: IInSandbox): Promise<ITerminal> {
    const { commands } = await this.#checkouts.open(spec, UNWATCHED);
    const place = { sessionId: spec.sessionId, epoch: spec.epoch };
    const saveSoon = (): void => this.#edits.saveSoon(place);
    const terminal = new Terminal(this.#freeName(place), commands.under(rightsOfPerson(permissions)), saveSoon);
    this.#places.set(terminal, place);
    try {
      await terminal.ready;
    } catch (error) {
      this.#places.delete(terminal);
      throw error;
    }
    void terminal.exited.then(() => {
      saveSoon();
      setTimeout(() => this.#places.delete(terminal), EXITED_MS).unref();
    });
    return terminal.describe();
  }

  async attach(place: ICheckoutNews, terminalId: string, stream: Duplex): Promise<void> {
    const terminal = this.#in(place).find(({ id }) => id === terminalId);
    if (!terminal) throw new GadgetError("not_found", "This terminal has ended. Open a new one.");
    await terminal.attach(stream);
  }

  async close(place: ICheckoutNews, terminalId: string): Promise<void> {
    const terminal = this.#in(place).find(({ id }) => id === terminalId);
    if (terminal && this.#places.delete(terminal)) await terminal.close();
  }

  #in({ sessionId, epoch }: ICheckoutNews): Terminal[] {
    return [...this.#places].flatMap(([terminal, place]) =>
      place.sessionId === sessionId && place.epoch === epoch ? terminal : [],
    );
  }

  #freeName(place: ICheckoutNews): string {
    const taken = this.#in(place).map(({ name }) => name);
    const names = Array.from({ length: TERMINAL_LIMITS.perSession }, (_, index) => `Terminal ${index + 1}`);
    const name = names.find((candidate) => !taken.includes(candidate));
    if (name) return name;
    throw new GadgetError("conflict", `A chat session can have ${names.length} terminals. Close one first.`);
  }
}
