import { writeSync } from "node:fs";
import type { IPty } from "@lydell/node-pty";

const RETRY_MS = 2;
const SLOW_RETRY_MS = 100;
const CTRL_C = "\x03";

/** Types into a PTY. The library's own `write` blocks the process while the program does not read a long paste. */
export class Keyboard {
  readonly #descriptor: number;
  readonly #maxWaitingBytes: number;
  #waiting = Buffer.alloc(0);
  #retry: NodeJS.Timeout | undefined;

  constructor(pty: IPty, maxWaitingBytes: number) {
    this.#descriptor = (pty as IPty & { fd: number }).fd;
    this.#maxWaitingBytes = maxWaitingBytes;
  }

  type(text: string): void {
    const bytes = Buffer.from(text);
    if (text === CTRL_C) this.#waiting = bytes;
    else if (this.#waiting.length <= this.#maxWaitingBytes) this.#waiting = Buffer.concat([this.#waiting, bytes]);
    this.#flush(RETRY_MS);
  }

  #flush(retryMs: number): void {
    clearTimeout(this.#retry);
    try {
      while (this.#waiting.length) {
        this.#waiting = this.#waiting.subarray(writeSync(this.#descriptor, this.#waiting));
        retryMs = RETRY_MS;
      }
    } catch (error) {
      // Any other failure means that the shell has gone.
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") return;
      this.#retry = setTimeout(() => this.#flush(Math.min(2 * retryMs, SLOW_RETRY_MS)), retryMs);
    }
  }
}
