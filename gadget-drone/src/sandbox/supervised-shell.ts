// A command's bash runs under a supervisor that leads a new session and outlives it. While the supervisor is our
// unreaped child, its pid can name no other process group, so that signalling the group is always safe.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { GadgetError } from "@gadget/api";
import { signalGroup } from "./processes.ts";

/**
 * The heart of every supervisor. It needs the token in `$1`, and `IGNORE_SIGNALS` before it.
 * - The script arrives on descriptor 4: an argument has a size limit, and `pkill -f` would match the shell itself.
 * - A prelude before it exports the checkout's variables, so that they reach no supervisor and no error quotes them.
 * - The rest of that descriptor may be its input. That passes a `cat` too, since a program may make its input
 *   non-blocking, and a sandbox's output shares the socket.
 * - `cat` makes the output a real pipe. Node's are sockets, on which `> /dev/stderr` fails.
 * - The exit code follows the output down that pipe, so nothing is missed and no background child is waited for.
 * - The helpers are born ignoring signals, so they survive even a script's immediate `kill 0`.
 */
export const RUN_SCRIPT = `exec 5> >(exec cat)
trap 'isSignalled=1' HUP INT QUIT TERM
"$BASH" -c 'read -r -d "" -u 4; set -- "$REPLY"; read -r -d "" -u 4 || exit; eval "$1"; shift; exec 4<&-; eval "$REPLY"' bash >&5 2>&1 5>&-
printf '\\0%s%03d' "$1" $? >&5
exec >&- 4<&- 5>&-`;

export const IGNORE_SIGNALS = "trap '' HUP INT QUIT TERM";

/** The watcher waits on descriptor 3, which closes when the drone dies, and then kills the session. */
const SUPERVISOR = `
${IGNORE_SIGNALS}
{ read -r -u 3; pkill -KILL -s 0; kill -KILL 0; } >/dev/null 4<&- &
exec 3<&-
${RUN_SCRIPT}
${IGNORE_SIGNALS}
wait`;

/** Between SIGTERM and SIGKILL: enough for git to remove its lock files, and too short to feel. */
const GRACE_MS = 200;
/** The supervisor and its watcher. */
export const SUPERVISOR_PROCESSES = 2;
const CODE_DIGITS = 3;

export interface IScript {
  script: string;
  hasInput: boolean;
  /** From `exportScript`. */
  exports: string;
}

export interface IShellOptions extends IScript {
  cwd: string;
  env: NodeJS.ProcessEnv;
  onOutput: (chunk: Buffer) => void;
}

export interface IShellOutput {
  /** To the script's input, if it has one. */
  write(text: string, onTaken?: () => void): void;
  /** Settles after the last of the script's own output. Null when it was killed with its supervisor. */
  exitCode: Promise<number | null>;
  /** Settles when no process can write output any more. */
  silent: Promise<void>;
}

export interface IShell extends IShellOutput {
  /** The id of its process group, and of its session. */
  pid: number;
  signal(name: NodeJS.Signals): void;
  /** Kills the group. */
  end(): void;
}

export async function startShell({ cwd, env, onOutput, ...request }: IShellOptions): Promise<IShell> {
  checkCommand(request.script, cwd);
  const token = randomUUID();
  const child = spawn("bash", ["-c", SUPERVISOR, "gadget-supervisor", token], {
    cwd,
    env,
    detached: true,
    stdio: ["ignore", "pipe", "ignore", "pipe", "pipe"],
  });
  const { pid } = child;
  if (pid === undefined) throw explainSpawnFailure((await once(child, "error"))[0]);

  const pipes = [child.stdio[1], child.stdio[3], child.stdio[4]] as [Socket, Socket, Socket];
  const [output, lifeline, scriptPipe] = pipes;
  // A pipe fails only when the shell has died, which the exit code tells.
  for (const pipe of pipes) pipe.on("error", () => {}).unref();
  child.unref();
  child.once("exit", () => lifeline.destroy());
  scriptPipe[request.hasInput ? "write" : "end"](frameScript(request));

  const signal = (name: NodeJS.Signals): void => {
    if (child.exitCode === null && child.signalCode === null) signalGroup(pid, name);
  };
  return {
    pid,
    ...watchShell(scriptPipe, output, token, onOutput),
    signal,
    end() {
      signal("SIGKILL");
      for (const pipe of pipes) pipe.destroy();
    },
  };
}

export function checkCommand(script: string, root: string): void {
  if (script.includes("\0")) throw new GadgetError("invalid", "A command cannot hold a NUL character. Remove it.");
  if (existsSync(root)) return;
  throw new GadgetError("not_found", "The checkout's folder no longer exists, so no command can run.");
}

/** As `RUN_SCRIPT` reads it. */
export function frameScript({ script, hasInput, exports }: IScript): string {
  // Before the variables, which may change PATH.
  const input = hasInput ? "exec < <(exec cat <&4 4<&- 2>/dev/null)\n" : "";
  return `${input}${exports}\0${script}\0`;
}

export function watchShell(
  input: Socket,
  output: Socket,
  token: string,
  onOutput: (chunk: Buffer) => void,
): IShellOutput {
  const exitCode = readUntilExitCode(output, Buffer.from(`\0${token}`), onOutput);
  // The `cat` that passes on a program's input would otherwise wait for more, and keep its connection, for ever.
  void exitCode.then(() => input.end());
  return {
    write: (text, onTaken) => (input.writableEnded ? onTaken?.() : void input.write(text, onTaken)),
    exitCode,
    silent: new Promise((resolve) => output.once("close", () => resolve())),
  };
}

/** Gives shells that were sent SIGTERM a moment to end by themselves. */
export async function allowGrace(shells: IShellOutput[]): Promise<void> {
  await Promise.race([Promise.all(shells.map(({ silent }) => silent)), sleep(GRACE_MS)]);
}

function readUntilExitCode(output: Socket, marker: Buffer, onOutput: (chunk: Buffer) => void): Promise<number | null> {
  const trailerLength = marker.length + CODE_DIGITS;
  let held: Buffer = Buffer.alloc(0);
  return new Promise((resolve) => {
    const finish = (last: Buffer, exitCode: number | null): void => {
      // The stream keeps flowing with no listener, so background children neither block nor get SIGPIPE.
      output.off("data", onData).off("close", onClose);
      if (last.length) onOutput(last);
      resolve(exitCode);
    };
    const onClose = (): void => finish(held, null);
    const onData = (chunk: Buffer): void => {
      const data = held.length ? Buffer.concat([held, chunk]) : chunk;
      const at = data.indexOf(marker);
      if (at >= 0 && at + trailerLength <= data.length) {
        const code = data.toString("latin1", at + marker.length, at + trailerLength);
        // A script can find the marker, and write anything after it.
        finish(data.subarray(0, at), /^\d+$/.test(code) ? Number(code) : null);
        return;
      }
      // Only what may be the start of the marker is held back.
      const nul = data.lastIndexOf(0);
      const tail = data.subarray(nul, nul + marker.length);
      const ready = nul >= 0 && tail.equals(marker.subarray(0, tail.length)) ? nul : data.length;
      held = data.subarray(ready);
      if (ready) onOutput(data.subarray(0, ready));
    };
    output.on("data", onData).on("close", onClose);
  });
}

function explainSpawnFailure(cause: NodeJS.ErrnoException): GadgetError {
  const message =
    cause.code === "ENOENT"
      ? "Commands need bash, which is not on the drone's PATH. Install bash on the drone's machine."
      : `The drone could not start bash (${cause.code}). Check its machine's limits on processes, memory and open files.`;
  return new GadgetError("unavailable", message, { cause });
}
