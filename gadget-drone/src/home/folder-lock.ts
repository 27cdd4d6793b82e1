import { once } from "node:events";
import { rm } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { GadgetError } from "@gadget/api";

/** Relative to the workspace, which is the working directory, because a socket's path holds only about 100 bytes. */
const LOCK_PATH = ".gadget/lock.sock";

/**
 * Holds the workspace for the life of this process by listening on a socket in it. The system frees it the moment that
 * the process dies, and keeps it while the process is only frozen, which no lock file with an age or a pid can promise.
 */
export async function lockWorkspace(folder: string): Promise<void> {
  if (await listen()) return;
  if (!(await isAnswering())) {
    await rm(LOCK_PATH, { force: true });
    if (await listen()) return;
  }
  throw new GadgetError("conflict", `Another drone is using ${folder}. Stop it, or give this one another --workspace.`);
}

async function listen(): Promise<boolean> {
  const server = createServer((visitor) => visitor.destroy()).unref();
  try {
    await once(server.listen(LOCK_PATH), "listening");
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return false;
    throw error;
  }
}

async function isAnswering(): Promise<boolean> {
  const socket = connect(LOCK_PATH);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    return !["ECONNREFUSED", "ENOENT"].includes((error as NodeJS.ErrnoException).code ?? "");
  } finally {
    socket.destroy();
  }
}
