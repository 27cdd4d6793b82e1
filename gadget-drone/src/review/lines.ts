import { StringDecoder } from "node:string_decoder";
import { type IReviewLine, REVIEW_LIMITS } from "@gadget/api";

const [LF, CR] = [0x0a, 0x0d];

/** A file's bytes, by line. Lines count from 0 and include their endings. */
export class Lines {
  readonly #starts = [0];

  /** Counting stops just past the limit on lines. */
  constructor(readonly bytes: Buffer) {
    for (let at = 0; at < bytes.length && this.count <= REVIEW_LIMITS.fileLines; this.#starts.push(at)) {
      at = bytes.indexOf(LF, at) + 1 || bytes.length;
    }
  }

  get count(): number {
    return this.#starts.length - 1;
  }

  slice(from: number, to = this.count): Buffer {
    return this.bytes.subarray(this.#starts[from], this.#starts[to]);
  }

  show(index: number): Pick<IReviewLine, "text" | "cutBytes" | "ending"> {
    const line = this.slice(index, index + 1);
    const ending = line.at(-1) !== LF ? "none" : line.at(-2) === CR ? "crlf" : undefined;
    const content = line.subarray(0, line.length - (ending === "none" ? 0 : ending === "crlf" ? 2 : 1));
    const cutBytes = content.length - REVIEW_LIMITS.lineBytes;
    if (cutBytes <= 0) return { text: content.toString(), ending };
    return { text: new StringDecoder().write(content.subarray(0, REVIEW_LIMITS.lineBytes)), cutBytes, ending };
  }
}
