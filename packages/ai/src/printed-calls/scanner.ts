/** A parser that yields when it needs text that has not arrived. So its result cannot depend on how text is cut. */
export type Reading<Result> = Generator<void, Result, void>;

/** Reads text that is still arriving. */
export class Scanner {
  #unread = "";
  /** What has been read since the mark. It is only appended to, since looking into a growing string copies it. */
  #read = "";
  #hasEnded = false;

  add(text: string): void {
    this.#unread += text;
  }

  end(): void {
    this.#hasEnded = true;
  }

  mark(): void {
    this.#read = "";
  }

  /** Goes back to the mark, or else to the start. */
  rewind(): void {
    this.#unread = this.#read + this.#unread;
    this.#read = "";
  }

  /** The next character, or "" at the end. */
  *peek(): Reading<string> {
    while (this.#unread === "" && !this.#hasEnded) yield;
    return this.#unread.charAt(0);
  }

  *sees(literal: string): Reading<boolean> {
    while (this.#unread.length < literal.length && literal.startsWith(this.#unread) && !this.#hasEnded) yield;
    return this.#unread.startsWith(literal);
  }

  /** Reads the literal if it comes next. */
  *take(literal: string): Reading<boolean> {
    const isNext = yield* this.sees(literal);
    if (isNext) this.#advance(literal.length);
    return isNext;
  }

  *next(): Reading<string> {
    return this.#advance((yield* this.peek()).length);
  }

  /** Reads up to the first character that `stop` matches, or to the end. */
  *until(stop: RegExp): Reading<string> {
    let text = "";
    while ((yield* this.peek()) !== "" && !stop.test(this.#unread.charAt(0))) text += this.arrivedUntil(stop);
    return text;
  }

  /** As `until`, but waits for nothing. */
  arrivedUntil(stop: RegExp): string {
    const index = this.#unread.search(stop);
    return this.#advance(index < 0 ? this.#unread.length : index);
  }

  arrived(): string {
    return this.#advance(this.#unread.length);
  }

  *space(): Reading<string> {
    return yield* this.until(/\S/);
  }

  /** Reads up to a tag, which starts with "<", or to the end. */
  *untilTag(tag: string): Reading<string> {
    let text = yield* this.until(/</);
    while ((yield* this.peek()) !== "" && !(yield* this.sees(tag))) {
      text += (yield* this.next()) + (yield* this.until(/</));
    }
    return text;
  }

  #advance(length: number): string {
    const text = this.#unread.slice(0, length);
    this.#unread = this.#unread.slice(length);
    this.#read += text;
    return text;
  }
}
