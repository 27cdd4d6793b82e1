// Checks that refuse at once what would otherwise fail after MongoDB had been downloaded and started.
import { once } from "node:events";
import { createServer } from "node:net";
import { GadgetError, messageOf } from "@gadget/api";
import { findOnPath } from "@gadget/programs";

interface IAddress {
  host: string;
  port: number;
}

export async function checkAddress({ host, port }: IAddress): Promise<void> {
  const server = createServer((socket) => socket.destroy()).listen(port, host);
  try {
    await once(server, "listening");
  } catch (cause) {
    throw new GadgetError("unavailable", explainListenError(cause, { host, port }), { cause });
  }
  await once(server.close(), "close");
}

export async function checkGit(): Promise<void> {
  if (await findOnPath("git")) return;
  throw new GadgetError("unavailable", "The local drone needs git, which is not on PATH. Install git and start again.");
}

function explainListenError(error: unknown, { host, port }: IAddress): string {
  switch ((error as NodeJS.ErrnoException).code) {
    case "EADDRINUSE":
      return `Port ${port} on ${host} is already in use. Stop the program that has it, or choose another with --port.`;
    case "EACCES":
      return `You may not listen on port ${port}. Choose one above 1023 with --port.`;
    default:
      return `Cannot listen on ${host} (${messageOf(error)}). Give --host an address of this machine, such as 127.0.0.1.`;
  }
}
