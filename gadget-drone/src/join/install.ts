// The join command downloads this and runs it in `node -e`, with the service's URL and the drone's flags as arguments.
// It fetches the service's drone each time, unpacks it unless that very one is cached, and becomes it.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, realpath, symlink } from "node:fs/promises";
import http from "node:http";
import https from "node:https";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { installOnce } from "@gadget/programs";
import { extract } from "tar";
import manifest from "../../package.json" with { type: "json" };
import { tlsOptionsFor } from "../link/pinned-certificate.ts";

const PROGRAM = "gadget-drone";
const PLATFORM = `${process.platform}-${process.arch}`;

async function installAndRun([serverUrl = "", ...flags]: string[]): Promise<void> {
  const oldest = manifest.engines.node.replace(">=", "");
  if (process.versions.node.localeCompare(oldest, "en", { numeric: true }) < 0) {
    throw new Error(`it needs Node ${oldest} or later, and this is ${process.versions.node}`);
  }
  const tarball = await download(`${serverUrl}/join/gadget-drone.tgz?platform=${PLATFORM}`);
  const digest = createHash("sha256").update(tarball).digest("hex").slice(0, 16);
  const cached = { folder: join("drone", `${PLATFORM}-${digest}`), program: PROGRAM };
  const program = await realpath(await installOnce(cached, (folder) => unpack(tarball, folder), console.error));
  process.argv = [process.execPath, program, "--server", serverUrl, ...flags];
  process.execArgv = [];
  await import(pathToFileURL(program).href);
}

async function download(url: string): Promise<Buffer> {
  const request = url.startsWith("https:") ? https.get(url, tlsOptionsFor(process.env)) : http.get(url);
  const [response] = await once(request, "response");
  if (response.statusCode !== 200) throw new Error(`${url} answered ${response.statusCode}`);
  return buffer(response);
}

async function unpack(tarball: Buffer, folder: string): Promise<void> {
  await mkdir(join(folder, "bin"), { recursive: true });
  extract({ cwd: folder, strip: 1, sync: true, strict: true, preserveOwner: false }).end(tarball);
  await symlink(join("..", manifest.bin[PROGRAM]), join(folder, "bin", PROGRAM));
  if (existsSync(join(folder, "node_modules"))) return;
  console.error(`The service has no ripgrep and node-pty for ${PLATFORM}. Getting them with npm…`);
  await promisify(execFile)("npm", ["install", "--ignore-scripts", "--no-audit", "--include=optional"], {
    cwd: folder,
  });
}

installAndRun(process.argv.slice(1)).catch((error: Error) => {
  console.error(`Cannot install the drone: ${error.message.trim()}`);
  process.exit(1);
});
