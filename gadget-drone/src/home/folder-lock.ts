// A drone holds its workspace by listening on a socket in it. The system frees that the moment the process dies, and keeps
// it while the process is only frozen, which no lock file with an age or a pid can promise. Each starter listens under a
// name of its own before it looks for others, so of two that start together, at least one sees the other.
import { randomInt, randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdir, readdir, rm } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { GadgetError } from "@gadget/api";

/** Relative to the workspace, which is the working directory, because a socket's path holds only about 100 bytes. */
const LOCKS = ".gadget/locks";
/** Two that see each other both step back, and then try again at different moments. */
const ATTEMPTS = 5;
const LONGEST_PAUSE_MS = 100;

export async function lockWorkspace(folder: string): Promise<void> {
  await mkdir(LOCKS, { recursive: true });
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const own = join(LOCKS, randomUUID());
    const server = createServer((visitor) => visitor.destroy()).unref();
    await once(server.listen(own), "listening");
    const others = (await readdir(LOCKS)).map((name) => join(LOCKS, name)).filter((path) => path !== own);
    if (!(await Promise.all(others.map(isHeld))).includes(true)) return;
    server.close();
    await sleep(randomInt(LONGEST_PAUSE_MS));
  }
  throw new GadgetError("conflict", `Another drone is using ${folder}. Stop it, or give this one another --workspace.`);
}

/** Removes what a dead drone left. */
async function isHeld(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    if (!["ECONNREFUSED", "ENOENT"].includes((error as NodeJS.ErrnoException).code ?? "")) return true;
    await rm(path, { force: true });
    return false;
  } finally {
    socket.destroy();
  }
}
