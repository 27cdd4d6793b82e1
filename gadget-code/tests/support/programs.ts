// The programs that only tests need. Each is installed once, into the same cache as the product's.
import { symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findOnPath, installFromConda, installOnce } from "@gadget/programs";
import { execa } from "execa";

/** For a Node.js program that downloads. `pnpm test` keeps the machine's own authorities from all the others. */
export const DOWNLOAD_ENV = { NODE_EXTRA_CA_CERTS: process.env.DOWNLOAD_CA_CERTS ?? process.env.NODE_EXTRA_CA_CERTS };

async function findProgram(program: string) {
  const path = (await findOnPath(program)) ?? (await installFromConda({ spec: program, program }));
  if (!path) throw new Error(`The tests need ${program}. Install it, or micromamba, and run them again.`);
  return path;
}

export const findRedis = () => findProgram("redis-server");
export const findNginx = () => findProgram("nginx");

export async function findNode24() {
  const fromNpm = async (folder) => {
    await execa("npm", ["install", "--prefix", folder, "node@24"], { cwd: tmpdir(), env: DOWNLOAD_ENV });
    symlinkSync("node_modules/node/bin", join(folder, "bin"));
  };
  return (
    (await installFromConda({ spec: "nodejs=24", program: "node" })) ??
    (await installOnce({ folder: "node-24", program: "node" }, fromNpm))
  );
}
