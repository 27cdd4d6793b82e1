import {
  countOf,
  duration,
  GadgetError,
  type IChatSession,
  type IChatTurn,
  type ICheckResult,
  type ITurnEvent,
} from "@gadget/api";
import { AnswerWriter } from "./answer-writer.ts";
import type { ITurnListener } from "./follower.ts";
import { Progress } from "./progress.ts";
import type { IRunFlags } from "./run-input.ts";
import { plainJson, plainText } from "./terminal.ts";

const JSON_LINES_VERSION = 1;

export interface IRunEnding {
  exitCode: number;
  check: ICheckResult | undefined;
  /** What went wrong on this machine. */
  problem?: string;
}

/** Standard output gets one thing: the answer, JSON lines or the patch. Standard error gets the rest. */
export class RunOutput implements ITurnListener {
  readonly #answer: AnswerWriter | undefined;
  readonly #progress: Progress;
  #changedFiles = 0;
  #writeError: NodeJS.ErrnoException | undefined;

  constructor(
    private readonly session: IChatSession,
    readonly sessionUrl: string,
    private readonly flags: Pick<IRunFlags, "json" | "patch">,
  ) {
    this.#answer = flags.json ? undefined : new AnswerWriter(flags.patch === "-" ? process.stderr : process.stdout);
    this.#progress = new Progress(sessionUrl, () => this.#answer?.endLine());
    process.stdout.once("error", (error) => {
      this.#writeError = error;
      if (flags.patch !== "-") this.say("Standard output takes no more. The turn goes on.");
    });
  }

  say(line: string): void {
    this.#progress.say(line);
  }

  start({ _id: turnId }: IChatTurn): void {
    const { session, sessionUrl: url } = this;
    if (this.flags.json)
      printLine({ type: "started", version: JSON_LINES_VERSION, sessionId: session._id, turnId, url });
    else this.say(`Chat session: ${url}`);
    if (session.approvals !== "unattended")
      this.say("This chat session is not unattended, so it may ask you in the IDE.");
  }

  onEvent(event: ITurnEvent): void {
    if (event.type === "filesChanged") this.#changedFiles = event.total;
    if (this.flags.json) printLine(event);
    this.#answer?.take(event);
    if (!this.flags.json || event.type === "approvalRequested") this.#progress.take(event);
  }

  onWait(reason: string): void {
    this.say(reason);
  }

  async printPatch(patch: Uint8Array): Promise<void> {
    const error = await write(process.stdout.isTTY ? plainText(Buffer.from(patch).toString()) : patch);
    if (error) throw new GadgetError("invalid", `Standard output did not take it (${error.message}).`);
  }

  /** Gives what kept the output from being written. A reader that has had enough, as `head` does, is no failure. */
  async flush(): Promise<string | undefined> {
    const error: NodeJS.ErrnoException | null | undefined = this.#writeError ?? (await write(""));
    return error && error.code !== "EPIPE" ? `Standard output could not be written (${error.message}).` : undefined;
  }

  end(turn: IChatTurn, { exitCode, check, problem }: IRunEnding): void {
    const { _id: turnId, session: sessionId, status, stats, response = "" } = turn;
    const errors = [turn.error, problem].filter((error) => error !== undefined);
    if (this.flags.json) {
      const found = { error: errors.join(" ") || null, check: check ?? null, changedFiles: this.#changedFiles };
      printLine({ type: "result", sessionId, turnId, status, exitCode, ...found, response, stats });
    } else {
      const tokens = countOf(stats.inputTokens + stats.thinkingTokenCount + stats.responseTokens, "token");
      const ending = { finished: "Finished", stopped: "Stopped" }[status as string] ?? "Failed";
      const facts = [duration(stats.durationMs), tokens, `${countOf(this.#changedFiles, "file")} changed`];
      this.say([ending, ...(check ? [`check ${check.status}`] : []), ...facts].join(" · "));
      this.say(`To go on: --session ${sessionId}`);
    }
    if (check?.changedTests.length)
      this.say(`warning: Tests or the check were changed: ${check.changedTests.join(", ")}`);
    for (const error of errors) this.say(`error: ${error}`);
  }
}

function printLine(value: object): void {
  process.stdout.write(`${plainJson(value)}\n`);
}

function write(chunk: string | Uint8Array): Promise<Error | null | undefined> {
  return new Promise((resolve) => process.stdout.write(chunk, resolve));
}
