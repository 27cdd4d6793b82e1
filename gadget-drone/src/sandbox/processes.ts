// Processes are recognised by a mark that they inherit, never by a stored pid, which another program may have by now.
import { execFile } from "node:child_process";
import { readdir, readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

export const MARK_VARIABLE = "DRONE_COMMAND_MARK";
const MARK = new RegExp(`(?:^|[\\0 ])${MARK_VARIABLE}=([\\w-]+)`);
/** The command line of a zombie, a supervisor or its `cat`, all of which outlast a command by a moment. */
const HELPER = /^$|\0gadget-supervisor\0$|^cat\0$/;
export const KILL_ROUNDS = 20;

/**
 * In a sandbox, the agent's processes also carry a limit that Linux no longer enforces. Unlike a variable, no process
 * can shed it, and unlike a session, none can leave it.
 */
export const BRAND_AS_AGENT = "ulimit -x 0";
const BRANDED = /^Max file locks +0 +0 /m;

interface IProcess {
  group: number;
  /** Where the platform does not tell, the group stands in for it. */
  session: number;
  mark: string | undefined;
}

/** Every live process that this user can see. */
export async function listProcesses(): Promise<IProcess[]> {
  if (process.platform !== "linux") return listWithPs();
  const pids = (await readdir("/proc")).filter((name) => /^\d+$/.test(name));
  const found: IProcess[] = [];
  // In batches, since a busy machine has more processes than the drone may have open files.
  while (pids.length) found.push(...(await Promise.all(pids.splice(0, 32).map(readProcess))).flat());
  return found;
}

async function readProcess(pid: string): Promise<IProcess[]> {
  // A process may end at any moment, and another user's environment is closed to us.
  const read = (name: string): Promise<string> => readFile(`/proc/${pid}/${name}`, "latin1").catch(() => "");
  const [stat, environment] = await Promise.all([read("stat"), read("environ")]);
  const [state, , group, session] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  if (!state || state === "Z") return [];
  return [{ group: Number(group), session: Number(session), mark: MARK.exec(environment)?.[1] }];
}

/** Whether anything that a command started still runs in the sandbox whose /proc this is. True when in doubt. */
export async function hasCommandProcesses(procFolder: string): Promise<boolean> {
  const names = await readdir(procFolder).catch(() => undefined);
  if (!names) return true;
  for (const pid of names.filter((name) => Number(name) > 1)) {
    if (!HELPER.test(await readFile(`${procFolder}/${pid}/cmdline`, "latin1").catch(() => ""))) return true;
  }
  return false;
}

/** The pids, as they are inside, of the agent's live processes in the sandbox whose /proc this is. */
export async function listAgentProcesses(procFolder: string): Promise<number[]> {
  const pids = (await readdir(procFolder).catch(() => [])).map(Number).filter((pid) => pid > 1);
  const found: number[] = [];
  for (const pid of pids) {
    const read = (name: string): Promise<string> => readFile(`${procFolder}/${pid}/${name}`, "latin1").catch(() => "");
    if (BRANDED.test(await read("limits")) && !/^State:\tZ.*^Threads:\t1$/ms.test(await read("status")))
      found.push(pid);
  }
  return found;
}

async function listWithPs(): Promise<IProcess[]> {
  const { stdout } = await promisify(execFile)("/bin/ps", ["-xwwE", "-o", "pgid=,state=,command="], {
    maxBuffer: 256 * 1024 * 1024,
  });
  return [...stdout.matchAll(/^ *(\d+) +[^Z\s](.*)$/gm)].map(([, group, command = ""]) => ({
    group: Number(group),
    session: Number(group),
    mark: MARK.exec(command)?.[1],
  }));
}

/** Signals each process whose mark starts with `prefix`, and the rest of its session, which may have cleared the mark. */
export async function signalMarkedProcesses(prefix: string, signal: NodeJS.Signals): Promise<{ isAnyFound: boolean }> {
  const processes = await listProcesses();
  const sessions = new Set(processes.filter(({ mark }) => mark?.startsWith(prefix)).map(({ session }) => session));
  const groups = new Set(processes.filter(({ session }) => sessions.has(session)).map(({ group }) => group));
  for (const group of groups) signalGroup(group, signal);
  return { isAnyFound: groups.size > 0 };
}

export async function endMarkedProcesses(prefix: string): Promise<void> {
  for (let round = 0; round < KILL_ROUNDS; round++) {
    if (!(await signalMarkedProcesses(prefix, "SIGKILL")).isAnyFound) return;
    await sleep(5 * round);
  }
}

export function signalGroup(group: number, signal: NodeJS.Signals): void {
  // To kill(2), 0 and -1 mean our own group and every process.
  if (group <= 1) return;
  try {
    process.kill(-group, signal);
  } catch {
    // It has ended already, or now belongs to another user.
  }
}
