import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import rootManifest from "../../package.json" with { type: "json" };
import { resolveHome } from "./config.ts";

function isCheckout(): boolean {
  return existsSync(new URL("../../pnpm-workspace.yaml", import.meta.url));
}

/** What a person types to run the command line. Messages use it, so that their next step can be pasted. */
export function cliCommand(): string {
  const command = isCheckout() ? `npx -y ${rootManifest.packageManager} cli` : "gadget-code";
  const home = process.env.GADGET_HOME?.trim();
  return home ? `GADGET_HOME=${quoteForShell(resolveHome(home))} ${command}` : command;
}

export function quoteForShell(word: string): string {
  return /^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The build puts a copy of the drone's package in the service's, for `up` to run and for other machines to fetch. */
export function dronePackagePath(): string {
  return fileURLToPath(new URL("../drone", import.meta.url));
}

export function droneProgramPath(): string {
  return join(dronePackagePath(), "dist", "gadget-drone.js");
}

/** An installed package's own folder is replaced by each upgrade. */
export function defaultSslFolder(home: string): string {
  return isCheckout() ? fileURLToPath(new URL("../../ssl", import.meta.url)) : join(home, "ssl");
}
