import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { StringDecoder } from "node:string_decoder";
import { type IAction, isLiveState, messageOf } from "@gadget/api";
import { createPlainTextDecoder } from "../tools/output/plain-text.ts";
import { createAddressFinder } from "./find-address.ts";
import type { IDefinition } from "./find-scripts.ts";
import { OutputTail } from "./output-tail.ts";

export const NEVER_RUN = {
  runId: null,
  state: null,
  exitCode: null,
  startedAt: null,
  endedAt: null,
  url: null,
  port: null,
};

/** One run of an action: its state and its output. */
export class Run {
  readonly output = new OutputTail();
  readonly events = new EventEmitter<{ output: [Buffer]; state: [] }>().setMaxListeners(0);
  /** Never rejects. */
  readonly ended: Promise<void>;
  readonly #stopper = new AbortController();
  readonly #decoder = new StringDecoder("utf8");
  readonly #plain = createPlainTextDecoder();
  readonly #findAddress = createAddressFinder();
  #action: IAction;

  /** `work` resolves to the exit code, or to null when the program was killed. */
  constructor(definition: IDefinition, work: (run: Run) => Promise<number | null>) {
    this.#action = { ...definition, ...NEVER_RUN, runId: randomUUID(), state: "starting", startedAt: Date.now() };
    this.ended = this.#carryOut(work);
  }

  get action(): IAction {
    return this.#action;
  }

  get isLive(): boolean {
    return isLiveState(this.#action.state);
  }

  get signal(): AbortSignal {
    return this.#stopper.signal;
  }

  /** The newest output, without colour codes. */
  get plainText(): string {
    const decoder = createPlainTextDecoder();
    return decoder.write(Buffer.from(this.output.text)) + decoder.end();
  }

  markRunning(): void {
    if (this.#action.state === "starting") this.#change({ state: "running" });
  }

  write(chunk: Buffer): void {
    const { kind, state } = this.#action;
    if (!this.isLive) return;
    this.#add(chunk);
    const address = kind === "service" && state === "running" && this.#findAddress(this.#plain.write(chunk));
    if (address) this.#change({ state: "ready", ...address });
  }

  /** A remark of the drone's own. */
  print(line: string): void {
    const isAtLineStart = this.output.length === 0 || this.output.text.endsWith("\n");
    this.#add(Buffer.from(`${isAtLineStart ? "" : "\n"}[${line}]\n`));
  }

  stop(outcome: "stopped" | "interrupted" = "stopped"): Promise<void> {
    if (this.isLive && !this.signal.aborted) {
      this.#change({ state: "stopping" });
      this.#stopper.abort(outcome);
    }
    return this.ended;
  }

  /** Resolves once the run has ended or, as a service, is ready. */
  async whenSettled(): Promise<void> {
    while (this.isLive && this.#action.state !== "ready") await once(this.events, "state");
  }

  async #carryOut(work: (run: Run) => Promise<number | null>): Promise<void> {
    let end: Pick<IAction, "state" | "exitCode">;
    try {
      const exitCode = await work(this);
      end = { exitCode, state: exitCode === null ? "interrupted" : exitCode === 0 ? "completed" : "failed" };
    } catch (error) {
      if (!this.signal.aborted) this.print(messageOf(error));
      end = { exitCode: null, state: "failed" };
    }
    if (this.signal.aborted) end = { exitCode: null, state: this.signal.reason };
    this.output.add(this.#decoder.end());
    this.#change({ ...end, endedAt: Date.now(), url: null, port: null });
  }

  #add(chunk: Buffer): void {
    this.output.add(this.#decoder.write(chunk));
    this.events.emit("output", chunk);
  }

  #change(changes: Partial<IAction>): void {
    this.#action = { ...this.#action, ...changes };
    this.events.emit("state");
  }
}

export function describeState({ state, exitCode, url }: IAction): string {
  if (url) return `${state} at ${url}`;
  return exitCode ? `${state} with exit code ${exitCode}` : (state ?? "not run");
}
