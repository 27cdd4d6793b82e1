const FENCE_LENGTH = 3;

/** Follows Markdown as it arrives, to tell a tag that is meant from one that is only shown. */
export class Quoting {
  /** The length of the run of backticks that opened the code, or 0 outside code. */
  #opening = 0;
  /** The backticks at the very end, whose run may go on. */
  #run = 0;
  #isInString = false;
  #isEscaped = false;
  /** The last two characters. */
  #ending = "";

  get isInCode(): boolean {
    return this.#openingAfterRun() > 0;
  }

  /** In code, between double quotes, or where a word of a sentence would stand. */
  get isMention(): boolean {
    return this.isInCode || this.#isInString || /([^.!?\s] |['(])$/.test(this.#ending);
  }

  add(text: string): void {
    for (const character of text) {
      if (character === "`") this.#run++;
      else {
        this.#opening = this.#openingAfterRun();
        this.#run = 0;
      }
      if (character === '"' && !this.#isEscaped) this.#isInString = !this.#isInString;
      if (character === "\n") {
        this.#isInString = false;
        if (this.#opening < FENCE_LENGTH) this.#opening = 0;
      }
      this.#isEscaped = character === "\\" && !this.#isEscaped;
      this.#ending = this.#ending.slice(-1) + character;
    }
  }

  #openingAfterRun(): number {
    if (this.#opening === 0) return this.#run;
    return this.#run >= this.#opening ? 0 : this.#opening;
  }
}
