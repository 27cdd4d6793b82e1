// Each command's supervisor calls the drone back on a connection of its own, and names the token that it was given.
import { randomUUID } from "node:crypto";
import type { AddressInfo, Server, Socket } from "node:net";
import { GadgetError } from "@gadget/api";
import type { IPrograms } from "./bubblewrap.ts";
import type { Owner } from "./command-runner.ts";
import { BRAND_AS_AGENT, MARK_VARIABLE } from "./processes.ts";
import type { ISandboxProcess } from "./sandbox-process.ts";
import {
  frameScript,
  IGNORE_SIGNALS,
  type IScript,
  type IShellOutput,
  RUN_SCRIPT,
  watchShell,
} from "./supervised-shell.ts";
import { quoteForBash } from "./variables.ts";

const ANSWER_MS = 30_000;
const TOKEN_LENGTH = randomUUID().length;

/** After SIGTERM it stays a moment, since it is how a process that cleared its environment is found. */
const SUPERVISOR = `
exec 4<>"/dev/tcp/127.0.0.1/$SUPERVISOR_PORT" >&4 || exit
set -- "$SUPERVISOR_TOKEN"
unset SUPERVISOR_PORT SUPERVISOR_TOKEN
printf %s "$1"
${IGNORE_SIGNALS}
${RUN_SCRIPT}
[ -z "$isSignalled" ] || sleep 5`;

interface IShellRequest extends IScript {
  owner: Owner;
  mark: string;
  signal: AbortSignal;
  onOutput: (chunk: Buffer) => void;
}

/** Resolves to undefined when the request was aborted, or the sandbox ended, before the script was sent. */
export type StartShell = (request: IShellRequest) => Promise<IShellOutput | undefined>;

export function serveShells(sandbox: ISandboxProcess, listener: Server, { bash, setsid }: IPrograms): StartShell {
  const awaited = new Map<string, (socket?: Socket) => void>();
  const { port } = listener.address() as AddressInfo;
  sandbox.send(`supervisor=${quoteForBash(SUPERVISOR)}`);
  void sandbox.ended.then(() => {
    for (const settle of awaited.values()) settle();
  });

  listener.on("connection", (socket) => {
    if (!awaited.size) return void socket.destroy();
    socket.setTimeout(ANSWER_MS, () => socket.destroy());
    socket.once("data", (token: Buffer) => {
      const settle = token.length === TOKEN_LENGTH && awaited.get(token.toString());
      if (settle) settle(socket.setTimeout(0));
      else socket.destroy();
    });
  });

  return ({ owner, mark, signal, onOutput, ...script }) =>
    new Promise((resolve, reject) => {
      if (signal.aborted || !sandbox.isAlive()) return resolve(undefined);
      const token = randomUUID();
      const giveUp = (): void => settle();
      const timer = setTimeout(() => {
        reject(new GadgetError("unavailable", "The sandbox stopped answering, and was ended. Run the command again."));
        void sandbox.end();
      }, ANSWER_MS);
      function settle(socket?: Socket): void {
        clearTimeout(timer);
        signal.removeEventListener("abort", giveUp);
        awaited.delete(token);
        socket?.write(frameScript(script));
        resolve(socket && watchShell(socket, socket, token, onOutput));
      }
      awaited.set(token, settle);
      signal.addEventListener("abort", giveUp);
      // In the environment, since on the machine's network any user could use a token that `ps` shows.
      const variables = `${MARK_VARIABLE}=${mark} SUPERVISOR_PORT=${port} SUPERVISOR_TOKEN=${token}`;
      const program = `${quoteForBash(setsid)} ${quoteForBash(bash)} -c "$supervisor" gadget-supervisor`;
      const brand = owner === "agent" ? `${BRAND_AS_AGENT}; ` : "";
      sandbox.send(`(${brand}${variables} exec ${program}) </dev/null & disown`);
    });
}
