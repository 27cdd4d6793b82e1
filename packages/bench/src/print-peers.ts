// Installs what the comparison needs, then runs it where only loopback exists, so that no peer can call out.
import { fileURLToPath } from "node:url";
import { findOnPath, installFromConda } from "@gadget/programs";
import { startBareStack } from "@gadget/testkit";
import { execa } from "execa";
import { installPeers } from "./peer-programs.ts";

export async function printPeers(runs: number): Promise<void> {
  const bwrap =
    (await findOnPath("bwrap")) ??
    (await installFromConda({ spec: "bubblewrap", program: "bwrap", onProgress: console.error }));
  if (!bwrap) {
    console.error("The comparison needs Linux and bubblewrap. Install your distribution's bubblewrap package.");
    process.exit(1);
  }
  await installPeers(console.error);
  // The first start on a machine fetches MongoDB.
  await (await startBareStack()).close();

  const compare = [process.execPath, ...process.execArgv, fileURLToPath(new URL("compare.ts", import.meta.url))];
  const offline = ["--dev-bind", "/", "/", "--unshare-net", "--die-with-parent"];
  const { exitCode } = await execa(bwrap, [...offline, ...compare, String(runs)], { stdio: "inherit", reject: false });
  if (exitCode !== 0) process.exit(exitCode ?? 1);
}
