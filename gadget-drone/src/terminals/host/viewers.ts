// A viewer may be only WINDOW_BYTES behind, so that Ctrl-C shows at once. The program waits for a slow one, but not for
// one that has stalled: that is sent nothing more until it has shown what it has, and then the screen as it is by then.
// A flood is not sent at all: viewers get glimpses of the screen, and its scrollback when the flood is over.
import type { TerminalOutput } from "@gadget/api";
import { FloodGauge } from "./flood-gauge.ts";
import type { Screen } from "./screen.ts";

const WINDOW_BYTES = 128 * 1024;
const PATIENCE_MS = 1000;
const GLIMPSE_MS = 100;

export interface IViewersParts {
  screen: Screen;
  messageCharacters: number;
  say(line: string): void;
  /** Called when `isAnyBehind` may have changed. */
  pace(): void;
}

interface IViewer {
  id: string;
  unshownBytes: number;
  isSkipped: boolean;
  patience?: NodeJS.Timeout;
}

export class Viewers {
  readonly #parts: IViewersParts;
  readonly #viewers = new Map<string, IViewer>();
  readonly #gauge = new FloodGauge();
  /** Runs during a flood. */
  #glimpses: NodeJS.Timeout | undefined;
  /** On the screen, and not sent yet. */
  #unsent = "";

  constructor(parts: IViewersParts) {
    this.#parts = parts;
  }

  get isAnyBehind(): boolean {
    return [...this.#viewers.values()].some(({ patience }) => patience);
  }

  attach(id: string): void {
    const viewer = { id, unshownBytes: 0, isSkipped: true };
    this.#viewers.set(id, viewer);
    this.#catchUp(viewer);
  }

  detach(id: string): void {
    clearTimeout(this.#viewers.get(id)?.patience);
    this.#viewers.delete(id);
    this.#parts.pace();
  }

  countShown(id: string, bytes: number): void {
    const viewer = this.#viewers.get(id);
    if (!viewer) return;
    viewer.unshownBytes -= bytes;
    clearTimeout(viewer.patience);
    viewer.patience = undefined;
    if (viewer.isSkipped && viewer.unshownBytes <= 0 && !this.#glimpses) this.#catchUp(viewer);
    else this.#review(viewer);
  }

  print(text: string): void {
    if (this.#gauge.add(text.length) && !this.#glimpses)
      this.#glimpses = setInterval(() => this.#glimpse(), GLIMPSE_MS);
    if (this.#glimpses) {
      for (const viewer of this.#viewers.values()) this.#skip(viewer);
      return;
    }
    if (!this.#unsent) setImmediate(() => this.broadcast());
    this.#unsent += text;
  }

  /** Sends the text that is due, and then these. */
  broadcast(...messages: TerminalOutput[]): void {
    const live = [...this.#viewers.values()].filter(({ isSkipped }) => !isSkipped);
    const lines = live.length ? [...this.#linesOf(this.#unsent), ...messages.map(asLine)] : [];
    this.#unsent = "";
    for (const viewer of live) this.#send(viewer, lines);
  }

  catchUpAll(): void {
    this.broadcast();
    for (const viewer of this.#viewers.values()) if (viewer.isSkipped) this.#catchUp(viewer);
  }

  linesOfScreen(scrollback?: number): string[] {
    const { screen } = this.#parts;
    return [asLine({ type: "reset", ...screen.size }), ...this.#linesOf(screen.draw(scrollback))];
  }

  #glimpse(): void {
    const ready = [...this.#viewers.values()].filter(({ isSkipped, unshownBytes }) => isSkipped && unshownBytes <= 0);
    if (this.#gauge.look()) {
      clearInterval(this.#glimpses);
      this.#glimpses = undefined;
      for (const viewer of ready) this.#catchUp(viewer);
    } else {
      for (const viewer of ready) this.#send(viewer, this.linesOfScreen(0));
    }
  }

  #skip(viewer: IViewer): void {
    clearTimeout(viewer.patience);
    viewer.patience = undefined;
    viewer.isSkipped = true;
  }

  #catchUp(viewer: IViewer): void {
    this.broadcast();
    viewer.isSkipped = false;
    this.#send(viewer, this.linesOfScreen());
  }

  #send(viewer: IViewer, lines: string[]): void {
    for (const line of lines) {
      viewer.unshownBytes += Buffer.byteLength(line) + 1;
      this.#parts.say(`${viewer.id} ${line}`);
    }
    this.#review(viewer);
  }

  #review(viewer: IViewer): void {
    if (!viewer.isSkipped && viewer.unshownBytes > WINDOW_BYTES) {
      viewer.patience ??= setTimeout(() => {
        this.#skip(viewer);
        this.#parts.pace();
      }, PATIENCE_MS);
    }
    this.#parts.pace();
  }

  #linesOf(text: string): string[] {
    const step = this.#parts.messageCharacters;
    return Array.from({ length: Math.ceil(text.length / step) }, (_, index) =>
      asLine({ type: "text", text: text.slice(index * step, (index + 1) * step) }),
    );
  }
}

function asLine(message: TerminalOutput): string {
  return JSON.stringify(message);
}
