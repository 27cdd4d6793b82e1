// Sees that what a person pinned is in the model's context, word for word. A pin that the context lacks is added with
// the next prompt, or with the summary that took it away, so no message that was sent before ever changes.
import type { IChatMessage, IPin } from "@gadget/api";
import { block, roomIn } from "./excerpts.ts";
import { causeOf, type Report, readStart } from "./repository.ts";
import type { ISources } from "./sources.ts";

/** Compaction cannot shorten pins, and must still leave room for the request, the summary and the newest work. */
const SHARE = 1 / 5;
const HEADING = "[Note from Gadget Code: the user pinned the following, so that you always have it word for word.]";

interface IReadPin {
  whole: string;
  /** The newest message with `opening` has the pin if it includes `text`. So a file's older versions do not count. */
  opening: string;
  text: string;
}

export class Pins {
  readonly #warnings = new Set<string>();
  #fitting: IReadPin[] = [];

  constructor(
    private readonly pins: readonly IPin[],
    private readonly sources: Pick<ISources, "root" | "window">,
    private readonly warn: Report,
  ) {}

  /** Reads pinned files as they are now, and takes the pins that fit, in the order of pinning. */
  async refresh(): Promise<void> {
    const window = this.sources.window();
    const room = roomIn(window, SHARE);
    let left = room;
    this.#fitting = [];
    for (const pin of this.pins) {
      const name = pin.kind === "file" ? `file ${pin.path}` : `${pin.kind} of turn ${pin.position}`;
      try {
        const read = await this.#read(pin, room);
        const size = read ? Buffer.byteLength(read.whole) : Infinity;
        if (read && size <= left) {
          this.#fitting.push(read);
          left -= size;
        } else {
          const limit = `Pins may fill a fifth of the model's window of ${window.toLocaleString("en")} tokens.`;
          this.#warnOnce(`The pinned ${name} does not fit, and is not kept. ${limit} Unpin something, or pin less.`);
        }
      } catch (error) {
        this.#warnOnce(`The pinned ${name} was left out. ${causeOf(error)}`);
      }
    }
  }

  /** A message with the pins that these lack. A tool's result does not count, since compaction may hide it. */
  missingFrom(messages: readonly IChatMessage[]): string | undefined {
    const said = messages.flatMap(({ role, content }) => (role === "tool" ? [] : content));
    const missing = this.#fitting.filter(
      ({ opening, text }) => !said.findLast((content) => content.includes(opening))?.includes(text),
    );
    return missing.length > 0 ? [HEADING, ...missing.map(({ whole }) => whole)].join("\n\n") : undefined;
  }

  async #read(pin: IPin, room: number): Promise<IReadPin | undefined> {
    if (pin.kind !== "file") {
      const from = pin.kind === "prompt" ? "the user" : "you";
      return { whole: block("pinned_message", { from }, pin.text), opening: pin.text, text: pin.text };
    }
    const { text, isWhole } = await readStart(this.sources.root, pin.path, room);
    const whole = block("pinned_file", { path: pin.path }, text);
    return isWhole ? { whole, opening: whole.slice(0, whole.indexOf("\n")), text: whole } : undefined;
  }

  #warnOnce(warning: string): void {
    if (!this.#warnings.has(warning)) this.warn(warning);
    this.#warnings.add(warning);
  }
}
