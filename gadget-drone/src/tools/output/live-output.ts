import { keepEnd } from "./caps.ts";

const INTERVAL_MS = 100;
const PIECE_BYTES = 16 * 1024;
const TOTAL_BYTES = 256 * 1024;
const SKIPPED = "\n[… output skipped …]\n";
const ENDED = "\n[… too much output to show live; its end will be in the result …]\n";

export interface ILiveOutput {
  write(text: string): void;
  end(): void;
}

/** Every piece becomes a stored event, so their rate, size and total are bounded. The first goes at once. */
export function createLiveOutput(send: (text: string) => void): ILiveOutput {
  let pending = "";
  let bytesLeft = TOTAL_BYTES;
  let timer: NodeJS.Timeout | undefined;

  function flush(): void {
    if (!pending) return;
    const newest = keepEnd(pending, PIECE_BYTES - SKIPPED.length * 2);
    const piece = newest.length < pending.length ? SKIPPED + newest : pending;
    pending = "";
    bytesLeft -= Buffer.byteLength(piece);
    send(bytesLeft > 0 ? piece : ENDED);
  }

  function tick(): void {
    timer = pending ? setTimeout(tick, INTERVAL_MS) : undefined;
    flush();
  }

  return {
    write(text) {
      if (bytesLeft <= 0) return;
      pending = (text.length > PIECE_BYTES ? text : pending + text).slice(-PIECE_BYTES);
      if (!timer) tick();
    },
    end() {
      clearTimeout(timer);
      flush();
    },
  };
}
