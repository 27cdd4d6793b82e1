import type { IChatRequest } from "../api.ts";

const OPEN = "<think>";
const CLOSE = "</think>";

type Kind = "thinking" | "response";

/**
 * Sorts a reply's text into thinking and response, with the same result however it is cut into pieces. A `<think>` tag
 * counts only at the very start, so that an answer can speak of the tag.
 */
export class ReplyText {
  readonly #onText: IChatRequest["onText"];
  #place: "start" | "inThought" | "afterThought" | "answer" = "start";
  /** Content that may yet turn out to be a tag. */
  #held = "";
  #heldSpace = "";
  /** Some servers send each thought twice, in its field and between tags. The first to come is kept. */
  #thoughtSource: "field" | "tags" | undefined;
  readonly #halfPairs: Record<Kind, string> = { thinking: "", response: "" };

  constructor(onText: IChatRequest["onText"]) {
    this.#onText = onText;
  }

  addThinking(text: string): void {
    this.#think("field", text);
  }

  addContent(piece: string): void {
    const text = this.#held + piece;
    this.#held = "";
    if (this.#place === "start") this.#readStart(text);
    else if (this.#place === "inThought") this.#readThought(text);
    else if (this.#place === "afterThought") this.#readAnswer(text.trimStart());
    else this.#readAnswer(text);
  }

  end(): void {
    if (this.#place === "inThought") this.#think("tags", this.#held);
    else this.#emit("response", this.#heldSpace + this.#held);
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
    else this.#readAnswer(space + rest);
  }

  #readThought(text: string): void {
    const close = text.indexOf(CLOSE);
    if (close >= 0) {
      this.#think("tags", text.slice(0, close));
      this.#place = "afterThought";
      this.addContent(text.slice(close + CLOSE.length));
      return;
    }
    const lastTag = text.slice(Math.max(0, text.lastIndexOf("<")));
    this.#place = "inThought";
    this.#held = CLOSE.startsWith(lastTag) ? lastTag : "";
    this.#think("tags", text.slice(0, text.length - this.#held.length));
  }

  #readAnswer(text: string): void {
    if (text === "") return;
    this.#place = "answer";
    this.#emit("response", text);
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
    if (end > 0) this.#onText(kind, text.slice(0, end).toWellFormed());
  }
}
