// Installs what the benchmark needs, then runs it where only loopback exists, so that no peer can call out.
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { findOnPath, installFromConda } from "@gadget/programs";
import { startBareStack } from "@gadget/testkit";
import { execa } from "execa";
import { installPeers } from "./peer-programs.ts";

const { values } = parseArgs({ options: { runs: { type: "string", default: "5" } } });
if (!/^[1-9]\d*$/.test(values.runs)) {
  console.error("Usage: pnpm bench [--runs N], with a whole number.");
  process.exit(2);
}
const bwrap =
  (await findOnPath("bwrap")) ??
  (await installFromConda({ spec: "bubblewrap", program: "bwrap", onProgress: console.error }));
if (!bwrap) {
  console.error("The benchmark needs Linux and bubblewrap. Install your distribution's bubblewrap package.");
  process.exit(1);
}
await installPeers(console.error);
// The first start on a machine fetches MongoDB.
await (await startBareStack()).close();

const compare = [
  process.execPath,
  ...process.execArgv,
  fileURLToPath(new URL("compare.ts", import.meta.url)),
  values.runs,
];
const offline = ["--dev-bind", "/", "/", "--unshare-net", "--die-with-parent"];
const { exitCode } = await execa(bwrap, [...offline, ...compare], { stdio: "inherit", reject: false });
process.exit(exitCode ?? 1);
