// A sandbox is one bash, as process 1 of its namespaces, which runs the lines that the drone sends it. Nothing inside
// can kill it, and when it ends the kernel kills all the rest.
// Before any command runs, a short-lived Node opens the sandbox's listening sockets and passes them to the drone over
// a Unix socket, which is then closed. So no relay stays in memory, and nothing that a command does is read as a message.
import { type ChildProcess, spawn } from "node:child_process";
import type { Server, Socket } from "node:net";
import { json } from "node:stream/consumers";
import { GadgetError } from "@gadget/api";
import { CONFINEMENT, type IPrograms, KERNEL_MOUNTS } from "./bubblewrap.ts";
import { hasCommandProcesses, listAgentProcesses } from "./processes.ts";
import type { IMounts } from "./view/mounts.ts";

const START_MS = 30_000;
const MAX_CONNECTIONS = 256;
const MAX_COMPLAINT = 1000;

/** Node holds "disconnect" back while a listener waits to be taken, so a drone that dies just then has to be looked for. */
export const LISTEN = `
process.on("disconnect", () => process.exit());
setInterval(() => process.connected || process.exit(), 200);
const ports = JSON.parse(process.argv[1]);
const listen = (port) => new Promise((resolve) => {
  const server = require("node:net").createServer().listen(port, "127.0.0.1", () => resolve(server));
});
(async () => {
  for (const port of ports) {
    const server = await listen(port);
    await new Promise((resolve) => process.send("listening", server, resolve));
  }
})();`;

/**
 * - Every other descriptor is closed, since the drone may have inherited some that lead outside.
 * - Job control keeps bash from starting commands with SIGINT ignored.
 */
const INIT = `
"$1" -e "$2" "$3" </dev/null || exit
exec 2>/dev/null
for path in /proc/1/fd/*; do fd=\${path##*/}; ((fd < 3)) || exec {fd}<&-; done
unset NODE_CHANNEL_FD NODE_CHANNEL_SERIALIZATION_MODE
set -m
while IFS= read -r -d '' line; do eval "$line"; done`;

export interface ISandboxPlan {
  programs: IPrograms;
  mounts: IMounts;
  hasOwnNetwork: boolean;
  /** To listen on, at the sandbox's 127.0.0.1. Zero is any free port. */
  ports: number[];
}

export interface ISandboxProcess {
  /** In the order of the plan's ports. */
  listeners: Server[];
  /** Has process 1 run this bash. */
  send(line: string): void;
  hasCommandProcesses(): Promise<boolean>;
  /** False when the agent has no process in it. */
  signalAgentProcesses(signal: "TERM" | "KILL"): Promise<boolean>;
  isAlive(): boolean;
  /** Resolves when every process in it has gone. */
  end(): Promise<void>;
  ended: Promise<void>;
}

export async function startSandboxProcess(plan: ISandboxPlan): Promise<ISandboxProcess> {
  const child = spawn(plan.programs.bwrap, argumentsOf(plan), {
    cwd: "/",
    env: {},
    detached: true,
    stdio: ["pipe", "ignore", "pipe", "ipc", "pipe", ...plan.mounts.inputs.map(() => "pipe" as const)],
  });
  let complaint = "";
  const ended = new Promise<void>((resolve) => {
    child.once("exit", () => resolve());
    child.on("error", (error) => {
      complaint ||= error.message;
      if (child.pid === undefined) resolve();
    });
  });
  if (child.pid === undefined) throw await ended.then(() => explainFailure(complaint));

  const [input, , errors, , info, ...files] = child.stdio as unknown as [
    Socket,
    null,
    Socket,
    null,
    Socket,
    ...Socket[],
  ];
  for (const pipe of [input, errors, info, ...files]) pipe.on("error", () => {});
  for (const [index, text] of plan.mounts.inputs.entries()) files[index]?.resume().end(text);
  errors.on("data", (chunk: Buffer) => {
    complaint = (complaint + chunk).slice(0, MAX_COMPLAINT);
  });
  const described = json(info).catch(() => ({})) as Promise<{ "child-pid"?: number }>;
  const listeners = await receiveListeners(child, plan.ports.length, ended);
  if (!listeners) throw explainFailure(complaint);
  const initPid = (await described)["child-pid"];
  const isAlive = (): boolean => child.exitCode === null && child.signalCode === null;
  for (const handle of [child, input, errors]) handle.unref();
  const procFolder = `/proc/${initPid}/root/proc`;
  const send = (line: string): void => void input.write(`${line}\0`);

  return {
    listeners,
    send,
    hasCommandProcesses: () => hasCommandProcesses(procFolder),
    async signalAgentProcesses(signal) {
      const pids = isAlive() ? await listAgentProcesses(procFolder) : [];
      if (pids.length) send(`kill -${signal} ${pids.join(" ")}`);
      return pids.length > 0;
    },
    isAlive,
    end() {
      child.ref();
      // Bubblewrap exits as soon as it has reaped process 1, so until then the pid is no other program's.
      try {
        if (isAlive()) process.kill(initPid ?? Number(child.pid), "SIGKILL");
      } catch {
        // It has just ended by itself.
      }
      return ended;
    },
    ended,
  };
}

function argumentsOf({ programs, mounts, hasOwnNetwork, ports }: ISandboxPlan): string[] {
  return [
    ...CONFINEMENT,
    ...(hasOwnNetwork ? ["--unshare-net"] : []),
    ...KERNEL_MOUNTS,
    ...mounts.args,
    ...["--remount-ro", "/", "--chdir", "/", "--info-fd", "4"],
    ...[programs.bash, "--norc", "-c", INIT, "gadget-sandbox", process.execPath, LISTEN, JSON.stringify(ports)],
  ];
}

/** Undefined when the sandbox ended first. The listeners and their connections close with it. */
function receiveListeners(child: ChildProcess, count: number, ended: Promise<void>): Promise<Server[] | undefined> {
  const listeners: Server[] = [];
  const connections = new Set<Socket>();
  const timer = setTimeout(() => child.kill("SIGKILL"), START_MS);
  return new Promise((resolve) => {
    child.on("message", (_message, handle) => {
      const listener = (handle as Server).unref();
      listener.maxConnections = MAX_CONNECTIONS;
      listener.on("error", () => {});
      listener.on("connection", (socket) => {
        connections.add(socket);
        socket.on("error", () => {}).once("close", () => connections.delete(socket));
        socket.setNoDelay().unref();
      });
      if (listeners.push(listener) < count) return;
      clearTimeout(timer);
      child.disconnect();
      resolve(listeners);
    });
    void ended.then(() => {
      clearTimeout(timer);
      for (const listener of listeners) listener.close();
      for (const socket of connections) socket.destroy();
      // Lets bubblewrap's last words arrive.
      setImmediate(resolve, undefined);
    });
  });
}

function explainFailure(complaint: string): GadgetError {
  const cause = complaint.trim() || "it did not answer";
  return new GadgetError(
    "unavailable",
    `The sandbox did not start (${cause}). Check the drone's machine for limits on processes, memory and namespaces.`,
  );
}
