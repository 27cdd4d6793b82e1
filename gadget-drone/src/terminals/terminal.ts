// The drone's side of one terminal: it passes lines between the host program and each viewer's stream. The host runs
// among the sandbox's commands, so nothing that it says is trusted to be small.
import { randomUUID } from "node:crypto";
import type { Duplex } from "node:stream";
import { createLineSplitter, GadgetError, type ITerminal, TERMINAL_LIMITS, type TerminalOutput } from "@gadget/api";
import type { ICommandRunner, IProgram } from "../sandbox/command-runner.ts";
import { type HostMessage, LAST_SCREEN, NEWS } from "./host-protocol.ts";
import { hostScript } from "./host-script.ts";

/** More than the largest screen takes to draw. */
const BACKLOG_CHARACTERS = 8 * 1024 * 1024;
const COMPLAINT_CHARACTERS = 500;

export class Terminal {
  readonly id = randomUUID();
  readonly name: string;
  /** Rejects when the shell could not start. */
  readonly ready: Promise<void>;
  /** Resolves when the shell has gone. */
  readonly exited: Promise<void>;
  readonly #program: Promise<IProgram>;
  readonly #viewers = new Map<string, Duplex>();
  #viewerCount = 0;
  #lastScreen = "";
  #exitLine: string | undefined;
  #complaint = "";

  constructor(name: string, commands: ICommandRunner, onActivity: () => void) {
    this.name = name;
    let onReady = (): void => undefined;
    const split = createLineSplitter();
    const onOutput = (chunk: Buffer): void => {
      for (const line of split(chunk)) {
        if (line === NEWS.ready) onReady();
        else if (line === NEWS.active) onActivity();
        else this.#route(line);
      }
    };
    this.#program = commands.start(hostScript(), onOutput, "person");
    this.exited = this.#program
      .then(({ exitCode }) => exitCode)
      .catch(() => null)
      .then((code) => this.#finish(code));
    this.ready = new Promise((resolve, reject) => {
      onReady = resolve;
      this.#program.then(() => this.exited).then(() => reject(this.#explainFailure()), reject);
    });
  }

  describe(): ITerminal {
    return { _id: this.id, name: this.name, hasExited: this.#exitLine !== undefined };
  }

  async attach(stream: Duplex): Promise<void> {
    const program = await this.#program;
    if (this.#exitLine) return void stream.resume().end(this.#lastScreen + this.#exitLine);
    if (this.#viewers.size >= TERMINAL_LIMITS.viewers) {
      throw new GadgetError("conflict", `This terminal is open in ${TERMINAL_LIMITS.viewers} tabs. Close one of them.`);
    }
    if (stream.destroyed) return;
    const viewer = String(++this.#viewerCount);
    const tell = (message: HostMessage): void => program.write(`${viewer} ${JSON.stringify(message)}\n`);
    const split = createLineSplitter();
    this.#viewers.set(viewer, stream);
    tell({ type: "attach" });
    stream.on("data", (chunk: Buffer) => {
      const lines = split(chunk).map((line) => `${viewer} ${line}\n`);
      stream.pause();
      program.write(lines.join(""), () => stream.resume());
    });
    stream.once("close", () => {
      this.#viewers.delete(viewer);
      tell({ type: "detach" });
    });
  }

  /** Ends what was started in it, too. */
  async close(): Promise<void> {
    await (await this.#program).end();
  }

  #route(line: string): void {
    const [to = ""] = line.split(" ", 1);
    const message = `${line.slice(to.length + 1)}\n`;
    const stream = this.#viewers.get(to);
    if (stream) {
      if (stream.writableLength > BACKLOG_CHARACTERS) stream.destroy();
      else stream.write(message);
    } else if (to === LAST_SCREEN) {
      if (this.#lastScreen.length < BACKLOG_CHARACTERS) this.#lastScreen += message;
    } else if (/error|bash:/i.test(line)) {
      this.#complaint ||= line.slice(0, COMPLAINT_CHARACTERS);
    }
  }

  #finish(code: number | null): void {
    this.#exitLine = `${JSON.stringify({ type: "exit", code } satisfies TerminalOutput)}\n`;
    for (const stream of this.#viewers.values()) stream.end(this.#exitLine);
    this.#viewers.clear();
  }

  #explainFailure(): GadgetError {
    const cause = this.#complaint || "it was ended";
    return new GadgetError("unavailable", `The terminal did not start (${cause}). Try again.`);
  }
}
