import type { IActionOutput } from "@gadget/api";

const KEPT_CHARACTERS = 256 * 1024;
/** Fits a socket message even when JSON has to escape every character. */
const PAGE_CHARACTERS = 64 * 1024;

/** The newest output of a run. Readers fetch it from a cursor at their own pace, so a slow one holds nothing up. */
export class OutputTail {
  #text = "";
  #droppedCount = 0;

  get length(): number {
    return this.#droppedCount + this.#text.length;
  }

  get text(): string {
    return this.#text.slice(-KEPT_CHARACTERS);
  }

  add(text: string): void {
    this.#text += text;
    // Cutting copies the text, so it waits until there is as much to drop as to keep.
    if (this.#text.length <= 2 * KEPT_CHARACTERS) return;
    this.#droppedCount = this.length - KEPT_CHARACTERS;
    this.#text = this.text;
  }

  read(from: number, isLive: boolean): IActionOutput {
    const start = Math.max(from, this.length - KEPT_CHARACTERS);
    const offset = start - this.#droppedCount;
    const text = this.#text.slice(offset, offset + PAGE_CHARACTERS);
    const end = start + text.length;
    return { text, next: isLive || end < this.length ? end : null, hasGap: start > from };
  }
}
