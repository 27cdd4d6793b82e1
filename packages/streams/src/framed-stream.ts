// One end of a byte stream that shares a socket with turns' events. A writer may be only WINDOW_BYTES ahead of its
// reader, so a flood fills no memory and holds up nothing else on the socket.
import { Duplex } from "node:stream";
import { GadgetError, type IStreamFrame } from "@gadget/api";

export const WINDOW_BYTES = 256 * 1024;
const FRAME_BYTES = 64 * 1024;
/** A web node can die with no word to the drone, so each end says that it is still there. */
const KEEP_ALIVE_MS = 10_000;
const SILENCES_BEFORE_GIVING_UP = 4;

type Written = (error?: Error | null) => void;

export class FramedStream extends Duplex {
  readonly #id: string;
  readonly #transmit: (frame: IStreamFrame) => void;
  readonly #keepAlive: NodeJS.Timeout;
  #sentFrames = 0;
  #receivedFrames = 0;
  #silences = 0;
  #credit = WINDOW_BYTES;
  /** Received, and not yet granted back. */
  #owed = 0;
  #unsent: { bytes: Buffer; written: Written } | undefined;
  #hasSentEnd = false;
  #hasReceivedEnd = false;

  constructor(id: string, transmit: (frame: IStreamFrame) => void) {
    super();
    this.#id = id;
    this.#transmit = transmit;
    this.#keepAlive = setInterval(() => {
      if (++this.#silences > SILENCES_BEFORE_GIVING_UP) this.breakOff();
      else this.#send({});
    }, KEEP_ALIVE_MS).unref();
    // The link can break at any moment, also before an owner listens. The owner sees that as "close".
    this.on("error", () => undefined);
  }

  receive({ seq, base64, credit, close }: IStreamFrame): void {
    if (this.destroyed) return;
    const bytes = Buffer.from(base64 ?? "", "base64");
    this.#silences = 0;
    this.#owed += bytes.length;
    if (seq !== ++this.#receivedFrames || close === "abort" || this.#owed > WINDOW_BYTES) {
      this.breakOff();
      return;
    }
    if (bytes.length > 0 && this.push(bytes)) this.#grant();
    if (close === "end") {
      this.#hasReceivedEnd = true;
      this.push(null);
    }
    this.#credit += credit ?? 0;
    this.#flush();
  }

  /** What has arrived whole can still be read. */
  breakOff(): void {
    const error = new GadgetError("unavailable", "The connection between the service and the drone was cut.");
    clearInterval(this.#keepAlive);
    if (this.#hasReceivedEnd && !this.readableEnded) this.once("end", () => this.destroy());
    else this.destroy(error);
  }

  override _read(): void {
    this.#grant();
  }

  override _writev(chunks: { chunk: Buffer }[], written: Written): void {
    this.#unsent = { bytes: Buffer.concat(chunks.map(({ chunk }) => chunk)), written };
    this.#flush();
  }

  override _final(written: Written): void {
    this.#hasSentEnd = true;
    this.#send({ close: "end" });
    written();
  }

  override _destroy(error: Error | null, destroyed: Written): void {
    clearInterval(this.#keepAlive);
    if (!this.#hasSentEnd || !this.#hasReceivedEnd) this.#send({ close: "abort" });
    destroyed(error);
  }

  /** In large steps, so that a keystroke costs one frame and not two. */
  #grant(): void {
    if (this.#owed < WINDOW_BYTES / 2) return;
    const credit = this.#owed;
    this.#owed = 0;
    this.#send({ credit });
  }

  #flush(): void {
    const unsent = this.#unsent;
    if (!unsent) return;
    while (unsent.bytes.length > 0 && this.#credit > 0) {
      const piece = unsent.bytes.subarray(0, Math.min(this.#credit, FRAME_BYTES));
      unsent.bytes = unsent.bytes.subarray(piece.length);
      this.#credit -= piece.length;
      this.#send({ base64: piece.toString("base64") });
    }
    if (unsent.bytes.length > 0) return;
    this.#unsent = undefined;
    unsent.written();
  }

  #send(content: Omit<IStreamFrame, "id" | "seq">): void {
    this.#transmit({ id: this.#id, seq: ++this.#sentFrames, ...content });
  }
}
