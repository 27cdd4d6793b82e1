import { randomUUID } from "node:crypto";
import { statSync } from "node:fs";
import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { GadgetError } from "@gadget/api";
import pLimit from "p-limit";
import { waitForEnd } from "./command-end.ts";
import type { ICommand, ICommandEnd, ICommandRunner, IProgram, Owner } from "./command-runner.ts";
import { nothingListens } from "./network/inbound.ts";
import type { IOutside } from "./network/outside.ts";
import { createQuestions } from "./network/questions.ts";
import { endMarkedProcesses, KILL_ROUNDS, signalMarkedProcesses } from "./processes.ts";
import { type ISandbox, type ISandboxRequest, startSandbox } from "./sandbox.ts";
import type { ICheckoutCommands, ICommandRights } from "./sandbox-api.ts";
import { allowGrace, checkCommand, type IShellOutput } from "./supervised-shell.ts";

/** Without a command for this long, a sandbox ends if nothing runs in it. */
const IDLE_MS = 10 * 60_000;
/** And after this long, whatever the agent left running in it. */
const ABANDONED_MS = 12 * 3600_000;

export interface ISandboxRunnerOptions extends Omit<ISandboxRequest, "network"> {
  outside: IOutside;
  currentRights(): ICommandRights;
  currentExports(): string;
}

/** Keeps one sandbox: starts it for a command, and ends it when it is idle or no longer fits. */
export interface ISandboxRunner
  extends Omit<ICommandRunner, "run">,
    Pick<ICheckoutCommands, "connect" | "hasPersonPrograms" | "watchQuiet" | "endAgentProcesses"> {
  run(command: ICommand, rights: ICommandRights): Promise<ICommandEnd>;
  followRights(): void;
}

export function createSandboxRunner(options: ISandboxRunnerOptions): ISandboxRunner {
  const { outside, currentRights, currentExports, ...request } = options;
  const { root } = request.place;
  const sandboxMark = randomUUID();
  const questions = createQuestions(currentRights);
  const shells = new Map<IShellOutput, Owner>();
  /** Those in which a person has started something. */
  const shared = new WeakSet<ISandbox>();
  let open: { sandbox: ISandbox; rootId: number } | undefined;
  /** For the next command's output, so that the model does not count on a server that has gone. */
  let notice: string | undefined;
  let runningCount = 0;
  let personCount = 0;
  let startCount = 0;
  let idleTimer: NodeJS.Timeout | undefined;

  const changes = pLimit(1);
  /** A sandbox that failed to end is forgotten all the same, and the next command starts another. */
  const changeUnwatched = (change: () => Promise<void>): void => void changes(change).catch(() => undefined);

  async function close(reason?: string): Promise<void> {
    if (!open) return;
    const { sandbox } = open;
    open = undefined;
    try {
      if (!sandbox.isAlive() || !(await sandbox.hasCommandProcesses())) return;
      notice = reason && `Background processes were ended, because ${reason}.`;
      await signalMarkedProcesses(sandboxMark, "SIGTERM");
      await allowGrace([...shells.keys()]);
    } finally {
      await sandbox.end();
    }
  }

  async function endAgentProcesses(): Promise<void> {
    const sandbox = open?.sandbox;
    if (!sandbox || !shared.has(sandbox)) return close();
    if (!(await sandbox.signalAgentProcesses("TERM"))) return;
    await allowGrace([...shells.keys()].filter((shell) => shells.get(shell) === "agent"));
    for (let round = 1; round <= KILL_ROUNDS; round++) {
      if (!(await sandbox.signalAgentProcesses("KILL"))) return;
      await sleep(5 * round);
    }
    // They multiply faster than they are killed.
    await close();
  }

  async function closeUnlessFitting(): Promise<void> {
    if (open && !open.sandbox.followRights()) await close("the project's network settings changed");
  }

  async function ensureOpen(): Promise<ISandbox> {
    startCount++;
    const rootId = statSync(root).ino;
    if (!open?.sandbox.isAlive() || open.rootId !== rootId) await close("the checkout was made anew");
    await closeUnlessFitting();
    const network = { outside, rights: currentRights, ask: questions.ask, report: questions.report };
    open ??= { sandbox: await startSandbox({ ...request, network }), rootId };
    return open.sandbox;
  }

  function watchIdleness(idleMs: number): void {
    const check = async (): Promise<void> => {
      const isInUse = idleMs < ABANDONED_MS && (await open?.sandbox.hasCommandProcesses());
      if (runningCount) return;
      if (personCount) watchIdleness(0);
      else if (isInUse) watchIdleness(idleMs + IDLE_MS);
      else await close(`no command ran for ${ABANDONED_MS / 3600_000} hours`);
    };
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => changeUnwatched(check), IDLE_MS).unref();
  }

  async function run(command: ICommand, rights: ICommandRights, ended: AbortSignal): Promise<ICommandEnd> {
    const { script, signal } = command;
    checkCommand(script, root);
    const mark = `${sandboxMark}-${randomUUID()}`;
    let isAtLineStart = true;
    const onOutput = (chunk: Buffer): void => {
      isAtLineStart = chunk.at(-1) === 0x0a;
      if (!ended.aborted) command.onOutput(chunk);
    };
    const print = (line: string): void => onOutput(Buffer.from(`${isAtLineStart ? "" : "\n"}[${line}]\n`));

    const sandbox = await changes(ensureOpen);
    if (notice) print(notice);
    notice = undefined;
    const exports = currentExports();
    const shell = await sandbox.startShell({
      script,
      hasInput: false,
      exports,
      owner: "agent",
      mark,
      signal,
      onOutput,
    });
    if (!shell) return { exitCode: null, isTimedOut: false };
    track(shell, "agent");
    const { end, pauseDuring } = waitForEnd(shell, command);
    questions.join({ rights, ended, pauseDuring, print });
    if ((await end).exitCode === null) await kill(shell, mark);
    return end;
  }

  async function start(script: string, onOutput: ICommand["onOutput"], owner: Owner = "agent"): Promise<IProgram> {
    checkCommand(script, root);
    const mark = `${sandboxMark}-${randomUUID()}`;
    const sandbox = await changes(ensureOpen);
    if (owner === "person") shared.add(sandbox);
    watchIdleness(IDLE_MS);
    const exports = currentExports();
    const { signal } = new AbortController();
    const shell = await sandbox.startShell({ script, hasInput: true, exports, owner, mark, signal, onOutput });
    if (!shell) throw new GadgetError("unavailable", "The sandbox was ended just then.");
    track(shell, owner);
    if (owner === "person") {
      personCount++;
      void shell.exitCode.then(() => personCount--);
    }
    return { write: shell.write, exitCode: shell.exitCode, end: () => kill(shell, mark) };
  }

  async function connect(port: number): Promise<Duplex> {
    if (!open?.sandbox.isAlive()) throw nothingListens(port);
    return open.sandbox.connect(port);
  }

  async function watchQuiet(): Promise<() => boolean> {
    const starts = startCount;
    const isBusy =
      runningCount + personCount + shells.size > 0 ||
      (await changes(async () => open?.sandbox.hasCommandProcesses()).catch(() => true));
    return () => !isBusy && startCount === starts;
  }

  function track(shell: IShellOutput, owner: Owner): void {
    shells.set(shell, owner);
    void shell.silent.then(() => shells.delete(shell));
  }

  return {
    async run(command, rights) {
      const ended = new AbortController();
      runningCount++;
      try {
        return await run(command, rights, ended.signal);
      } finally {
        ended.abort();
        runningCount--;
        watchIdleness(IDLE_MS);
      }
    },
    start,
    connect,
    hasPersonPrograms: () => personCount > 0,
    watchQuiet,
    attend: questions.join,
    followRights: () => changeUnwatched(closeUnlessFitting),
    endAgentProcesses: () => changes(endAgentProcesses),
    endAll: () => changes(() => close()),
  };
}

async function kill(shell: IShellOutput, mark: string): Promise<void> {
  await signalMarkedProcesses(mark, "SIGTERM");
  await allowGrace([shell]);
  await endMarkedProcesses(mark);
}
