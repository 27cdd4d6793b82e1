import type { ITurnEvent } from "@gadget/api";
import { plainText, say } from "./terminal.ts";

/**
 * Writes the main agent's replies. A terminal gets each piece as it comes. A file or a pipe gets a reply once it is
 * whole, because one that breaks off is written again, and nothing can be taken back from those.
 */
export class AnswerWriter {
  readonly #stream: NodeJS.WriteStream;
  #held = "";
  #isMidLine = false;
  #isMidReply = false;
  #hasReplied = false;

  constructor(stream: NodeJS.WriteStream) {
    this.#stream = stream;
  }

  take(event: ITurnEvent): void {
    if ("agent" in event && event.agent !== undefined) return;
    switch (event.type) {
      case "response":
        this.#held += event.text;
        if (this.#stream.isTTY) this.#write();
        break;
      case "responseWasThinking":
        this.#withdraw("(That was the model's thinking.)");
        break;
      case "stepDiscarded":
        this.#withdraw("(That reply broke off, and does not count.)");
        break;
      case "stepFinished":
      case "workOrderComplete":
        this.#write();
        this.#endReply();
        break;
    }
  }

  /** Makes room for a line of progress, which a terminal shows in the same place. */
  endLine(): void {
    if (this.#isMidLine) this.#stream.write("\n");
    this.#isMidLine = false;
  }

  #write(): void {
    const text = this.#isMidReply ? plainText(this.#held) : plainText(this.#held).replace(/^\s*(?:\n|$)/, "");
    this.#held = "";
    if (!text) return;
    this.#stream.write(this.#hasReplied && !this.#isMidReply ? `\n${text}` : text);
    this.#isMidLine = !text.endsWith("\n");
    this.#isMidReply = this.#hasReplied = true;
  }

  #withdraw(remark: string): void {
    const wasShown = this.#isMidReply;
    this.#held = "";
    this.#endReply();
    if (wasShown) say(remark);
  }

  #endReply(): void {
    this.endLine();
    this.#isMidReply = false;
  }
}
