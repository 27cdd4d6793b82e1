import { createHash } from "node:crypto";
import { chmod, lstat, mkdir, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { GadgetError } from "@gadget/api";

/** Short enough for a socket's address, and free of what mongod or a connection string would take for syntax. */
const USABLE_SOCKET_PATH = /^[\w ./-]{1,100}$/;

export interface IMongodFiles {
  folder: string;
  data: string;
  /** One empty file for each process that is using the server. */
  users: string;
  pid: string;
  log: string;
  socket: string;
}

/** The server has no password. What guards it is that only this user can enter the folder of its socket. */
export async function prepareMongodFiles(home: string): Promise<IMongodFiles> {
  await mkdir(join(home, "database"), { recursive: true, mode: 0o700 });
  const folder = await realpath(join(home, "database"));
  await chmod(folder, 0o700);
  const [data, users] = [join(folder, "data"), join(folder, "users")];
  await Promise.all([data, users].map((path) => mkdir(path, { recursive: true })));
  const socket = await socketFor(folder);
  return { folder, data, users, socket, pid: join(folder, "mongod.pid"), log: join(folder, "mongod.log") };
}

/** A folder that cannot be read is an error, and not an absent database. */
export function hasEmbeddedData(home: string): Promise<boolean> {
  return stat(join(home, "database", "data", "WiredTiger")).then(
    () => true,
    (error: NodeJS.ErrnoException) => (error.code === "ENOENT" ? false : Promise.reject(error)),
  );
}

async function socketFor(folder: string): Promise<string> {
  const beside = join(folder, "mongod.sock");
  if (USABLE_SOCKET_PATH.test(beside)) return beside;

  // Not TMPDIR: it may be long too, and may differ between the service and a command.
  const shortFolder = `/tmp/gadget-code-${process.getuid?.()}`;
  await mkdir(shortFolder, { recursive: true, mode: 0o700 });
  const stats = await lstat(shortFolder);
  if (!stats.isDirectory() || stats.uid !== process.getuid?.() || stats.mode & 0o077) {
    throw new GadgetError(
      "forbidden",
      `The database's socket would go in ${shortFolder}, which is not private to you. ` +
        "Remove that folder, or set GADGET_HOME to a short path of letters and digits.",
    );
  }
  return join(shortFolder, `${createHash("sha256").update(folder).digest("hex").slice(0, 24)}.sock`);
}
