import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import rootManifest from "../../package.json" with { type: "json" };
import { resolveHome } from "./config.ts";

const SCRIPTS = { "gadget-code": "cli", "gadget-drone": "drone" } as const;

/** What a person types to run that program. Messages use it, so that their next step can be pasted. */
export function commandFor(program: keyof typeof SCRIPTS): string {
  const isCheckout = existsSync(new URL("../../pnpm-workspace.yaml", import.meta.url));
  const command = isCheckout ? `npx -y ${rootManifest.packageManager} ${SCRIPTS[program]}` : program;
  const home = process.env.GADGET_HOME?.trim();
  return program === "gadget-code" && home ? `GADGET_HOME=${quoteForShell(resolveHome(home))} ${command}` : command;
}

export function quoteForShell(word: string): string {
  return /^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

export function droneProgramPath(): string {
  return fileURLToPath(new URL("../../gadget-drone/dist/gadget-drone.js", import.meta.url));
}
