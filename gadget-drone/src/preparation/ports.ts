import { createHash } from "node:crypto";
import { createServer } from "node:net";
import { GadgetError } from "@gadget/api";
import pLimit from "p-limit";
import type { IWorkspace } from "../workspace/workspace-api.ts";
import { CheckoutRecord } from "./checkout-record.ts";

/** Above the ports that people choose, and below those that the system hands out. */
const FIRST_PORT = 20_000;
const PORT_COUNT = 10_000;

/** Gives each checkout of a drone a `PORT` of its own. The search starts from its id, so a move seldom changes it. */
export class Ports {
  readonly #workspace: IWorkspace;
  readonly #queue = pLimit(1);
  #bySession: Map<string, number> | undefined;

  constructor(workspace: IWorkspace) {
    this.#workspace = workspace;
  }

  of(sessionId: string): Promise<number> {
    return this.#queue(async () => {
      this.#bySession ??= await this.#readAll();
      const port = this.#bySession.get(sessionId) ?? (await findPort(sessionId, new Set(this.#bySession.values())));
      this.#bySession.set(sessionId, port);
      return port;
    });
  }

  release(sessionId: string): void {
    this.#bySession?.delete(sessionId);
  }

  async #readAll(): Promise<Map<string, number>> {
    const ports = new Map<string, number>();
    for (const { sessionId } of (await this.#workspace.holdings()).checkouts) {
      const record = await CheckoutRecord.read(this.#workspace.foldersOf(sessionId).processDir);
      if (record) ports.set(sessionId, record.value.port);
    }
    return ports;
  }
}

async function findPort(sessionId: string, taken: Set<number>): Promise<number> {
  const start = createHash("sha256").update(sessionId).digest().readUInt32BE();
  for (let step = 0; step < PORT_COUNT; step++) {
    const port = FIRST_PORT + ((start + step) % PORT_COUNT);
    if (!taken.has(port) && !(await isInUse(port))) return port;
  }
  throw new GadgetError("unavailable", "This drone has no port left for another checkout. Archive some chat sessions.");
}

/** It matters where commands share the machine's network. */
function isInUse(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const server = createServer((socket) => socket.destroy());
    server.once("error", ({ code }: NodeJS.ErrnoException) => resolve(code === "EADDRINUSE"));
    server.listen(port, "127.0.0.1", () => server.close(() => resolve(false)));
  });
}
