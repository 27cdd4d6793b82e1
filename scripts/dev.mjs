// Runs the web service, its drone and Vite. Vite reloads the IDE; a change to anything else rebuilds and restarts `up`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const SOURCES = ["gadget-code", "gadget-drone", "packages/api", "packages/ai", "packages/programs"];
const SERVICE_URL = "http://127.0.0.1:3080";
const IDE_URL = "http://127.0.0.1:5174";

function runNode(args, { cwd = root, stdout = "inherit", env } = {}) {
  const child = spawn(process.execPath, args, { cwd, env, stdio: ["pipe", stdout, "inherit"] });
  const exited = once(child, "exit").then(([status]) => status);
  return { child, exited, stop: () => (child.kill() ? exited : undefined) };
}

function runService() {
  // Vite would answer a preview's host with the IDE, so previews go straight to the service.
  const env = { ...process.env, GADGET_PREVIEW_DOMAIN: `localhost:${new URL(SERVICE_URL).port}` };
  const service = runNode(["gadget-code/dist/web-cli.js", "up"], { stdout: "pipe", env });
  // The links that it prints should open the IDE that reloads.
  createInterface(service.child.stdout).on("line", (line) => console.log(line.replace(SERVICE_URL, IDE_URL)));
  return service;
}

const vite = runNode(["node_modules/vite/bin/vite.js", "--host", "127.0.0.1", "--logLevel", "warn"], {
  cwd: join(root, "gadget-code/frontend"),
});
let isStale = true;
let isStopping = false;
let service;

const stop = () => {
  isStopping = true;
};
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop);
vite.exited.then((status) => {
  if (!isStopping) process.exitCode = status || 1;
  stop();
});
for (const folder of SOURCES) {
  watch(join(root, folder, "src"), { recursive: true }, () => {
    isStale = true;
  });
}

while (!isStopping) {
  await sleep(100);
  if (!isStale) continue;
  isStale = false;
  const status = await runNode(["scripts/build.mjs", "--if-stale", "backend", "drone"]).exited;
  // After a failed build, the last good service keeps running.
  if (status !== 0) continue;
  await service?.stop();
  if (!isStopping) service = runService();
}
await Promise.all([service?.stop(), vite.stop()]);
process.exit();
