// Joins an xterm.js to a terminal on a drone, and joins it again whenever the connection comes back. The drone holds the
// screen and its size; this side only draws what it is sent, in order.
import {
  createLineSplitter,
  failureSchema,
  type IFailure,
  type ITerminalClientMessages,
  type ITerminalServerMessages,
  TERMINAL_LIMITS,
  TERMINAL_NAMESPACE,
  type TerminalInput,
  type TerminalOutput,
  terminalOutputSchema,
} from "@gadget/api";
import type { Terminal } from "@xterm/xterm";
import { io, type Socket } from "socket.io-client";
import { toast } from "sonner";
import { BASE_PATH, ORIGIN } from "../service/addresses.ts";
import { FULL_RESET, HIDE_CURSOR } from "./screen.ts";

const RETRY_MS = 1500;
/** By code points, of which each may be two characters. */
const PIECES = new RegExp(`.{1,${TERMINAL_LIMITS.messageCharacters / 2}}`, "gsu");

export type AttachmentState =
  | { kind: "connecting" | "attached" }
  | { kind: "lost"; cause?: string }
  | { kind: "exited"; code: number | null }
  | { kind: "gone" };

interface ISize {
  cols: number;
  rows: number;
}

export class Attachment {
  private readonly socket: Socket<ITerminalServerMessages, ITerminalClientMessages> = io(ORIGIN + TERMINAL_NAMESPACE, {
    path: `${BASE_PATH}/socket.io`,
    transports: ["websocket"],
    forceNew: true,
    timeout: 5000,
    reconnectionDelay: 250,
    reconnectionDelayMax: RETRY_MS,
  });
  private state: AttachmentState = { kind: "connecting" };
  private split = createLineSplitter();
  private drawing: Promise<unknown> = Promise.resolve();
  private room: ISize | undefined;
  /** Only before the first attach. Keys typed blind into a lost terminal must not run later. */
  private typedAhead = "";
  private retry: number | undefined;
  private isClosed = false;

  constructor(
    private readonly address: { sessionId: string; terminalId: string },
    private readonly terminal: Terminal,
    private readonly onState: (state: AttachmentState) => void,
  ) {
    this.socket.on("connect", () => this.attach());
    this.socket.on("disconnect", () => this.inOrder(() => this.markLost()));
    this.socket.on("connect_error", () => this.markLost());
    this.socket.on("output", (bytes, receipt, acknowledge) => {
      for (const line of this.split(new Uint8Array(bytes))) this.inOrder(() => this.draw(readOutput(line)));
      const { id } = this.socket;
      this.inOrder(() => terminal.write("", () => id === this.socket.id && acknowledge(receipt)));
    });
  }

  type(text: string): void {
    if (new Blob([text]).size > TERMINAL_LIMITS.waitingInputBytes) {
      toast.error("A terminal takes up to 1 MiB at once. Upload the text as a file instead.");
    } else if (this.state.kind === "connecting") {
      this.typedAhead += text;
    } else {
      this.claimSize();
      for (const piece of text.match(PIECES) ?? []) this.send({ type: "keys", text: piece });
    }
  }

  setRoom({ cols, rows }: ISize): void {
    this.room = { cols: Math.min(cols, TERMINAL_LIMITS.cols), rows: Math.min(rows, TERMINAL_LIMITS.rows) };
    if (this.state.kind === "attached") this.send({ type: "size", ...this.room });
    else this.terminal.resize(this.room.cols, this.room.rows);
  }

  /** For when the link to the service came back: this connection may have died with it, unnoticed. */
  redial(): void {
    if (this.socket.connected) this.socket.io.engine.close();
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.retry);
    this.socket.off().disconnect();
  }

  private attach(): void {
    clearTimeout(this.retry);
    this.split = createLineSplitter();
    this.socket.emit("attach", this.address, (reply) => {
      const error = failureOf(reply);
      if (this.isClosed) return;
      if (error?.code === "not_found") return this.finish({ kind: "gone" });
      if (error) return this.markLost(error.message);
      this.enter({ kind: "attached" });
      if (this.room) this.setRoom(this.room);
      if (this.typedAhead) this.type(this.typedAhead);
      this.typedAhead = "";
    });
  }

  /** Of several tabs, the one that is typed in sets the size. */
  private claimSize(): void {
    const { room, terminal } = this;
    if (room && (room.cols !== terminal.cols || room.rows !== terminal.rows)) this.setRoom(room);
  }

  private send(input: TerminalInput): void {
    if (this.state.kind !== "attached" || !this.socket.connected) return;
    this.socket.emit("input", input, (reply) => {
      const error = failureOf(reply);
      if (error) toast.error(error.message, { id: "terminal-input" });
    });
  }

  private inOrder(step: () => unknown): void {
    this.drawing = this.drawing.then(() => this.isClosed || step());
  }

  private async draw(output: TerminalOutput | undefined): Promise<void> {
    const { terminal } = this;
    if (!output) return;
    if (output.type === "text") return terminal.write(output.text);
    await new Promise<void>((resolve) => terminal.write("", resolve));
    if (output.type === "exit") return this.finish({ kind: "exited", code: output.code });
    terminal.resize(output.cols, output.rows);
    // Written like the text after it, so that no empty screen shows between the two.
    if (output.type === "reset") terminal.write(FULL_RESET);
  }

  private markLost(cause?: string): void {
    this.typedAhead = "";
    this.enter({ kind: "lost", cause });
    clearTimeout(this.retry);
    // Socket.IO tries again by itself, except after a refusal.
    if (cause) this.retry = window.setTimeout(() => this.socket.connected && this.attach(), RETRY_MS);
    else if (!this.socket.active) this.retry = window.setTimeout(() => this.socket.connect(), RETRY_MS);
  }

  private finish(state: AttachmentState): void {
    this.enter(state);
    this.close();
    this.terminal.write(HIDE_CURSOR);
    if (this.room) this.setRoom(this.room);
  }

  private enter(state: AttachmentState): void {
    this.state = state;
    this.onState(state);
  }
}

function failureOf(reply: unknown): IFailure["error"] | undefined {
  return failureSchema.safeParse(reply).data?.error;
}

/** Any command in the sandbox can write into the stream, so a line that is no message is passed over. */
function readOutput(line: string): TerminalOutput | undefined {
  try {
    return terminalOutputSchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}
