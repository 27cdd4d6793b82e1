// Finds what a call used from the bytes of its reply, as they pass through a relay. Every API gives its count last, so
// only the reply's end is kept, in whole lines, and nothing is parsed until the call is over.
import type { IUsage } from "@gadget/api";
import { isRecord, parseJson } from "../json.ts";
import { dialectOf, type IDialect } from "./dialects.ts";
import { estimateInput, estimateOutput } from "./estimates.ts";

export interface IMeteredUsage extends IUsage {
  isEstimate: boolean;
}

const TAIL_BYTES = 32 * 1024;
/** One event, or a reply that is not streamed, is kept whole up to this size. No model writes as much. */
const LONGEST_BYTES = 32 * 1024 * 1024;
const NEWLINE = 0x0a;

export class CallMeter {
  readonly #dialect: IDialect;
  readonly #body: object;
  #isStreamed = true;
  #kept: Buffer[] = [];
  #keptBytes = 0;
  #trimAtBytes = 2 * TAIL_BYTES;
  /** An estimate of the text in the lines that are no longer kept. */
  #earlierTokens = 0;

  constructor(path: string, body: object) {
    this.#dialect = dialectOf(path);
    this.#body = body;
  }

  /** The provider has accepted the request. */
  begin(contentType: string): void {
    this.#isStreamed = !contentType.includes("application/json");
  }

  add(chunk: Buffer): void {
    this.#kept.push(chunk);
    this.#keptBytes += chunk.length;
    if (this.#keptBytes > this.#trimAtBytes) this.#trim();
  }

  /**
   * Undefined for a call that the provider failed before it wrote anything. One that the caller `hasLeft` has cost its
   * prompt even so.
   */
  read({ hasLeft }: { hasLeft: boolean }): IMeteredUsage | undefined {
    const tail = Buffer.concat(this.#kept);
    let hasFailed = !hasLeft;
    for (const part of this.#partsFromLast(tail)) {
      const event = parseJson(part.toString().replace(/^data:/, ""));
      if (isRecord(event)) {
        const { inputTokens = 0, outputTokens = 0 } = this.#dialect.usageIn(event) ?? {};
        // Some gateways fill the field with zeros.
        const isCounted = Math.min(inputTokens, outputTokens) >= 0 && inputTokens + outputTokens > 0;
        if (isCounted) return { inputTokens, outputTokens, isEstimate: false };
        hasFailed ||= Boolean(event.error) || event.type === "error" || event.type === "response.failed";
      }
      // A count from before this text would leave it out.
      if (this.#textIn(part) > 0 && part !== tail) break;
    }
    const outputTokens = this.#earlierTokens + this.#textIn(tail);
    if (outputTokens === 0 && hasFailed) return undefined;
    return { inputTokens: estimateInput(this.#body), outputTokens, isEstimate: true };
  }

  /** A reply that is not streamed may span lines. One that only claims to be so is still read by the line. */
  *#partsFromLast(tail: Buffer): Generator<Buffer> {
    if (!this.#isStreamed) yield tail;
    for (let end = tail.length; end > 0; ) {
      const start = tail.lastIndexOf(NEWLINE, end - 1) + 1;
      if (end > start) yield tail.subarray(start, end);
      end = start - 1;
    }
  }

  #trim(): void {
    const all = Buffer.concat(this.#kept);
    const latest = all.length - TAIL_BYTES;
    const lineStart = this.#isStreamed ? all.lastIndexOf(NEWLINE, latest) + 1 : 0;
    const start = all.length - lineStart > LONGEST_BYTES ? latest : lineStart;
    this.#earlierTokens += this.#textIn(all.subarray(0, start));
    this.#kept = [all.subarray(start)];
    this.#keptBytes = all.length - start;
    // Doubling keeps the copying of a long event in proportion to its size.
    this.#trimAtBytes = 2 * this.#keptBytes;
  }

  #textIn(lines: Buffer): number {
    return estimateOutput(lines, this.#isStreamed ? this.#dialect.streamedText : this.#dialect.wholeText);
  }
}
