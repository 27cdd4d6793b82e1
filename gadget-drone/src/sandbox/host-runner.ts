import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import pLimit from "p-limit";
import { waitForEnd } from "./command-end.ts";
import type { ICommand, ICommandEnd, ICommandRunner, IProgram, Owner } from "./command-runner.ts";
import { commandEnvironment } from "./environment.ts";
import { connectToLoopback } from "./network/inbound.ts";
import { endMarkedProcesses, listProcesses, MARK_VARIABLE } from "./processes.ts";
import type { ICheckoutCommands } from "./sandbox-api.ts";
import { allowGrace, type IShell, type IShellOptions, SUPERVISOR_PROCESSES, startShell } from "./supervised-shell.ts";
import { exportScript } from "./variables.ts";

const SWEEP_MS = 2000;
/** An empty file. Without it nothing can be left over, which spares start-up a search of all processes. */
const USED_FLAG = "commands-started";

export interface IHostRunnerOptions {
  root: string;
  /** A folder of this checkout's own, outside it, at the same path after a restart. */
  processDir: string;
}

/** Runs commands directly on the drone's machine, with its user's rights. */
export function createHostRunner({
  root,
  processDir,
}: IHostRunnerOptions): ICommandRunner & Omit<ICheckoutCommands, "under"> {
  const environment = commandEnvironment(process.env);
  const checkoutMark = markOf(processDir);
  /** With their marks. */
  const shells = new Map<IShell, string>();
  const silentShells = new Set<IShell>();
  let exports = "";
  let personCount = 0;
  let isSweepDue = false;
  let hasStartedAny = false;
  let flagWritten: Promise<void> | undefined;

  /** Starting and `endAll` take turns, so that no command is half ended, or runs without the flag. */
  const changes = pLimit(1);

  function release(shell: IShell): void {
    shell.end();
    shells.delete(shell);
    silentShells.delete(shell);
  }

  function scheduleSweep(): void {
    if (isSweepDue || !silentShells.size) return;
    isSweepDue = true;
    setTimeout(sweep, SWEEP_MS).unref();
  }

  /** Lets go of the supervisors that have nothing left to watch. */
  async function sweep(): Promise<void> {
    const candidates = [...silentShells];
    const processes = await listProcesses().catch(() => undefined);
    for (const shell of candidates) {
      const members = processes?.filter(({ session }) => session === shell.pid);
      if (members && members.length <= SUPERVISOR_PROCESSES) release(shell);
    }
    isSweepDue = false;
    scheduleSweep();
  }

  async function launch(request: Omit<IShellOptions, "cwd" | "env" | "exports">, mark: string): Promise<IShell> {
    const env = { ...environment, [MARK_VARIABLE]: mark };
    const shell = await startShell({ ...request, exports, cwd: root, env });
    shells.set(shell, mark);
    void shell.silent.then(() => {
      if (shells.has(shell)) silentShells.add(shell);
      scheduleSweep();
    });
    return shell;
  }

  function markUsed(): Promise<void> {
    hasStartedAny = true;
    flagWritten ??= writeFlag(processDir);
    return flagWritten;
  }

  async function kill(shell: IShell, mark: string): Promise<void> {
    await askToEnd(shell);
    release(shell);
    await shell.exitCode;
    await endMarkedProcesses(mark);
  }

  async function run(command: ICommand): Promise<ICommandEnd> {
    const { script, signal, onOutput } = command;
    const mark = `${checkoutMark}-agent-${randomUUID()}`;
    const shell = await changes(async () => {
      await markUsed();
      return signal.aborted ? undefined : launch({ script, hasInput: false, onOutput }, mark);
    });
    if (!shell) return { exitCode: null, isTimedOut: false };
    const end = await waitForEnd(shell, command).end;
    if (end.exitCode === null) await kill(shell, mark);
    return end;
  }

  async function start(script: string, onOutput: ICommand["onOutput"], owner: Owner = "agent"): Promise<IProgram> {
    const mark = `${checkoutMark}-${owner}-${randomUUID()}`;
    const shell = await changes(() => markUsed().then(() => launch({ script, hasInput: true, onOutput }, mark)));
    if (owner === "person") {
      personCount++;
      void shell.exitCode.then(() => personCount--);
    }
    return { write: shell.write, exitCode: shell.exitCode, end: () => kill(shell, mark) };
  }

  async function endMarked(prefix: string): Promise<void> {
    const marked = [...shells.keys()].filter((shell) => shells.get(shell)?.startsWith(prefix));
    await Promise.all(marked.map(askToEnd));
    // The supervisors go last: they are how a process that cleared its environment is found.
    try {
      await endMarkedProcesses(prefix);
    } finally {
      for (const shell of marked) release(shell);
    }
  }

  async function endAll(): Promise<void> {
    await endMarked(checkoutMark);
    flagWritten = undefined;
    await rm(join(processDir, USED_FLAG), { force: true });
  }

  return {
    run,
    start,
    // Nothing here passes the drone's proxy, so no host is ever asked for.
    attend: () => {},
    setVariables(variables) {
      exports = exportScript(variables);
    },
    connect: connectToLoopback,
    hasPersonPrograms: () => personCount > 0,
    // Outside a sandbox, a process that an earlier command left is not cheaply found.
    watchQuiet: async () => () => !hasStartedAny,
    endAgentProcesses: () => changes(() => endMarked(`${checkoutMark}-agent-`)),
    endAll: () => changes(endAll),
  };
}

/** Ends what a checkout's commands left running when the drone died. Call it before that checkout's first command. */
export async function endLeftoverProcesses(processDir: string): Promise<void> {
  const flag = join(processDir, USED_FLAG);
  if (!existsSync(flag)) return;
  await endMarkedProcesses(markOf(processDir));
  await rm(flag, { force: true });
}

function markOf(processDir: string): string {
  return createHash("sha256").update(resolve(processDir)).digest("hex").slice(0, 24);
}

async function writeFlag(processDir: string): Promise<void> {
  try {
    await mkdir(processDir, { recursive: true });
    await writeFile(join(processDir, USED_FLAG), "");
  } catch {
    // Commands must still run on a full disk, since that is how space is freed.
  }
}

async function askToEnd(shell: IShell): Promise<void> {
  shell.signal("SIGTERM");
  await allowGrace([shell]);
}
