import type { CallStyle } from "@gadget/api";
import type { IToolSpec } from "../api.ts";
import type { IPrintedCall } from "./printed-call.ts";
import { type Reading, Scanner } from "./scanner.ts";
import { hasOverrun, type IFoundCalls, readTaggedCalls } from "./tagged-calls.ts";
import { readWholeReply } from "./whole-reply.ts";

/** Takes calls out of a response. Text is held back for as long as it may be one, and otherwise goes to `say`. */
export class CallFinder {
  readonly #scanner = new Scanner();
  readonly #say: (text: string) => void;
  readonly #reading: Reading<IFoundCalls>;
  #found: IFoundCalls | undefined;
  #held = "";
  /** How much of what is held has turned out to be prose. */
  #proseLength = 0;

  constructor(tools: readonly IToolSpec[], style: CallStyle, say: (text: string) => void) {
    this.#say = say;
    this.#reading = this.#read(tools, style);
  }

  get held(): string {
    return this.#held;
  }

  add(text: string): void {
    this.#held += text;
    this.#scanner.add(text);
    this.#resume();
  }

  end(): IPrintedCall[] {
    this.#scanner.end();
    this.#resume();
    this.#say(this.#found?.laterText ?? "");
    return this.#found?.calls ?? [];
  }

  #resume(): void {
    this.#found ??= this.#reading.next().value ?? undefined;
    if (this.#proseLength === 0) return;
    const prose = this.#held.slice(0, this.#proseLength);
    this.#held = this.#held.slice(this.#proseLength);
    this.#proseLength = 0;
    this.#say(prose);
  }

  *#read(tools: readonly IToolSpec[], style: CallStyle): Reading<IFoundCalls> {
    const scanner = this.#scanner;
    const release = (text: string): void => {
      this.#proseLength += text.length;
    };
    if (tools.length > 0) {
      const calls = yield* readWholeReply({ scanner, tools });
      if (calls && !(style === "text" && calls.some(hasOverrun))) return { calls, laterText: "" };
      scanner.rewind();
      if (style === "text") return yield* readTaggedCalls({ scanner, tools }, release);
    }
    while ((yield* scanner.peek()) !== "") release(scanner.arrived());
    return { calls: [], laterText: "" };
  }
}
