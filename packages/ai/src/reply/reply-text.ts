import type { IChatRequest } from "../api.ts";
import type { CallFinder } from "../printed-calls/call-finder.ts";
import type { IPrintedCall } from "../printed-calls/printed-call.ts";
import type { ITextSink } from "../provider-type.ts";
import { Quoting } from "./quoting.ts";

const OPEN = "<think>";
const CLOSE = "</think>";

type Kind = "thinking" | "response";
type Listener = Pick<IChatRequest, "onText" | "onResponseWasThinking">;
type CreateFinder = (say: (text: string) => void) => CallFinder;

/**
 * Sorts a reply's text into thinking, response and printed calls, with the same result however it is cut into pieces.
 * A `<think>` tag counts only at the very start, so that an answer can speak of the tag. A chat template may have
 * written that tag itself, and then only the closing one shows that the text so far was a thought.
 */
export class ReplyText implements ITextSink {
  readonly #listener: Listener;
  readonly #createFinder: () => CallFinder;
  #finder: CallFinder;
  #place: "start" | "inThought" | "answerOrThought" | "afterThought" | "answer" = "start";
  readonly #quoting = new Quoting();
  /** Content that may yet turn out to be a tag. */
  #held = "";
  #heldSpace = "";
  #hasResponded = false;
  /** Some servers send each thought twice, in its field and between tags. The first to come is kept. */
  #thoughtSource: "field" | "tags" | undefined;
  readonly #halfPairs: Record<Kind, string> = { thinking: "", response: "" };

  constructor(listener: Listener, createFinder: CreateFinder) {
    this.#listener = listener;
    this.#createFinder = () => createFinder((text) => this.#emit("response", text));
    this.#finder = this.#createFinder();
  }

  addThinking(text: string): void {
    this.#think("field", text);
  }

  addContent(piece: string): void {
    const text = this.#held + piece;
    this.#held = "";
    if (this.#place === "start") this.#readStart(text);
    else if (this.#place === "inThought") this.#readThought(text);
    else if (this.#place === "answerOrThought") this.#readAnswerOrThought(text);
    else if (this.#place === "afterThought") this.#readAnswer(text.trimStart());
    else this.#readAnswer(text);
  }

  end(): IPrintedCall[] {
    if (this.#place === "inThought") this.#think("tags", this.#held);
    else this.#finder.add(this.#heldSpace + this.#held);
    return this.#finder.end();
  }

  #readStart(text: string): void {
    const rest = text.trimStart();
    this.#heldSpace += text.slice(0, text.length - rest.length);
    if (rest.length < OPEN.length && OPEN.startsWith(rest)) {
      this.#held = rest;
      return;
    }
    const space = this.#heldSpace;
    this.#heldSpace = "";
    if (rest.startsWith(OPEN)) this.#readThought(rest.slice(OPEN.length));
    else if (this.#thoughtSource) this.#readAnswer(space + rest);
    else this.#readAnswerOrThought(space + rest);
  }

  #readThought(text: string): void {
    const close = text.indexOf(CLOSE);
    if (close >= 0) {
      this.#think("tags", text.slice(0, close));
      this.#place = "afterThought";
      this.addContent(text.slice(close + CLOSE.length));
      return;
    }
    this.#place = "inThought";
    this.#think("tags", this.#holdStartOfTag(text, [CLOSE]));
  }

  #readAnswerOrThought(text: string): void {
    this.#place = "answerOrThought";
    const tag = /<\/?think>/.exec(text);
    const before = tag ? text.slice(0, tag.index) : this.#holdStartOfTag(text, [OPEN, CLOSE]);
    this.#quoting.add(before);
    this.#finder.add(before);
    if (!tag) return;
    // Only the first tag can end a thought. Text that names one tag is likely to name more.
    if (tag[0] === CLOSE && !this.#quoting.isMention) {
      this.#takeAnswerAsThought();
      this.#readThought(text.slice(tag.index));
    } else this.#readAnswer(text.slice(tag.index));
  }

  /** A call that was drafted in the thought goes with it, and never runs. */
  #takeAnswerAsThought(): void {
    if (this.#hasResponded) this.#listener.onResponseWasThinking();
    this.#think("tags", this.#halfPairs.response + this.#finder.held);
    this.#halfPairs.response = "";
    this.#finder = this.#createFinder();
  }

  #readAnswer(text: string): void {
    if (text === "") return;
    this.#place = "answer";
    this.#finder.add(text);
  }

  /** Returns the text that is not held. */
  #holdStartOfTag(text: string, tags: string[]): string {
    const ending = text.slice(Math.max(0, text.lastIndexOf("<")));
    this.#held = tags.some((tag) => tag.startsWith(ending)) ? ending : "";
    return text.slice(0, text.length - this.#held.length);
  }

  #think(source: "field" | "tags", text: string): void {
    if (text === "") return;
    this.#thoughtSource ??= source;
    if (this.#thoughtSource === source) this.#emit("thinking", text);
  }

  /** Each piece may be stored alone, so a character that came in two halves goes out whole. */
  #emit(kind: Kind, piece: string): void {
    const text = this.#halfPairs[kind] + piece;
    const end = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.length - 1 : text.length;
    this.#halfPairs[kind] = text.slice(end);
    if (end === 0) return;
    this.#hasResponded ||= kind === "response";
    this.#listener.onText(kind, text.slice(0, end).toWellFormed());
  }
}
