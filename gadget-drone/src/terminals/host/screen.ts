import { SerializeAddon } from "@xterm/addon-serialize";
import { Unicode11Addon } from "@xterm/addon-unicode11";
import { Terminal } from "@xterm/headless";

const MAX_UNPARSED_CHARACTERS = 16 * 1024;
/** Above this, older lines are left out of a drawing. Only a colour for nearly every character comes near it. */
const DRAWING_CHARACTERS = 1_000_000;
/** The cursor's visibility and the mouse's encoding, which the addon does not restore. */
const KEPT_MODES = [25, 1006];

interface ISize {
  cols: number;
  rows: number;
}

/** What the terminal shows, kept so that a viewer can join at any time. It also answers programs' queries. */
export class Screen {
  readonly #terminal: Terminal;
  readonly #serializer = new SerializeAddon();
  readonly #modes = new Map<number, string>();
  #unparsed = 0;

  constructor(options: ISize & { scrollback: number }, onReply: (text: string) => void) {
    const terminal = new Terminal({ ...options, allowProposedApi: true, logLevel: "off" });
    this.#terminal = terminal;
    terminal.loadAddon(this.#serializer);
    terminal.loadAddon(new Unicode11Addon());
    terminal.unicode.activeVersion = "11";
    terminal.onData(onReply);
    for (const final of ["h", "l"]) {
      terminal.parser.registerCsiHandler({ prefix: "?", final }, (modes) => {
        for (const mode of KEPT_MODES) if (modes.includes(mode)) this.#modes.set(mode, `\x1b[?${mode}${final}`);
        return false;
      });
    }
    terminal.parser.registerEscHandler({ final: "c" }, () => {
      this.#modes.clear();
      return false;
    });
  }

  get size(): ISize {
    return { cols: this.#terminal.cols, rows: this.#terminal.rows };
  }

  get isBehind(): boolean {
    return this.#unparsed > MAX_UNPARSED_CHARACTERS;
  }

  write(text: string, onParsed: () => void): void {
    this.#unparsed += text.length;
    this.#terminal.write(text, () => {
      this.#unparsed -= text.length;
      onParsed();
    });
  }

  /** After all that was written so far, as a viewer will do it. */
  resize({ cols, rows }: ISize, onResized: () => void): void {
    this.write("", () => {
      this.#terminal.resize(cols, rows);
      onResized();
    });
  }

  /** Text that draws this screen on an empty one. */
  draw(scrollback = this.#terminal.buffer.normal.baseY): string {
    const drawing = this.#serializer.serialize({ scrollback });
    if (drawing.length > DRAWING_CHARACTERS && scrollback > 0) return this.draw(Math.floor(scrollback / 4));
    return drawing + [...this.#modes.values()].join("");
  }
}
