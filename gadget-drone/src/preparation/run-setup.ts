// What a setup command exports is found by comparing its variables, as it exits, with those of a fresh shell. They pass
// through a file and not through its output, which is stored and shown.
import { randomUUID } from "node:crypto";
import { GadgetError } from "@gadget/api";
import { type IProgramRequest, runProgram } from "../actions/run-program.ts";
import type { ICommandRunner } from "../sandbox/command-runner.ts";
import { MARK_VARIABLE } from "../sandbox/processes.ts";
import { quoteForBash } from "../sandbox/variables.ts";

const MOST_MINUTES = 30;
const MOST_EXPORTED_BYTES = 64 * 1024;
const MOST_LISTED_BYTES = 2 ** 20;
const LISTING_MS = 30_000;
const SHELLS_OWN = ["_", "PWD", "OLDPWD", "SHLVL", "SHELLOPTS", "BASHOPTS", MARK_VARIABLE];
const LIST_VARIABLES = `for name_ in $(compgen -e); do printf '%s=%s\\0' "$name_" "\${!name_}"; done`;

export interface ISetupEnd {
  exitCode: number | null;
  exports: Record<string, string>;
}

export async function runSetup(commands: ICommandRunner, request: IProgramRequest): Promise<ISetupEnd> {
  const file = `/tmp/gadget-setup-${randomUUID()}`;
  const save = `{ set +eux; } 2>/dev/null; (unset IFS; umask 077; ${LIST_VARIABLES} >|${file})`;
  // Once more at the end, for a command that has set a trap of its own.
  const script = `trap ${quoteForBash(save)} EXIT; set -e; eval ${quoteForBash(request.script)}; ${save}`;
  const patience = AbortSignal.timeout(MOST_MINUTES * 60_000);
  const exitCode = await runProgram(commands, {
    ...request,
    script,
    signal: AbortSignal.any([request.signal, patience]),
  });
  const exports = await takeExports(commands, file);
  if (exitCode === null && patience.aborted) {
    throw new GadgetError(
      "invalid",
      `The setup was ended after ${MOST_MINUTES} minutes. Save a server as an action instead.`,
    );
  }
  if (Buffer.byteLength(Object.entries(exports).join()) > MOST_EXPORTED_BYTES) {
    throw new GadgetError("too_large", "The setup exported over 64 KiB. Keep large values in files.");
  }
  return { exitCode, exports };
}

async function takeExports(commands: ICommandRunner, file: string): Promise<Record<string, string>> {
  const chunks: Buffer[] = [];
  let size = 0;
  await runProgram(commands, {
    script: `exec 2>/dev/null; ${LIST_VARIABLES}; printf '\\0'; cat ${file}; rm -f ${file}`,
    signal: AbortSignal.timeout(LISTING_MS),
    onOutput(chunk) {
      if (size < MOST_LISTED_BYTES) chunks.push(chunk);
      size += chunk.length;
    },
  });
  const [before = [], after = []] = String(Buffer.concat(chunks))
    .split("\0\0")
    .map((listing) => listing.split("\0"));
  const known = new Set(before);
  const added = after.flatMap((entry) => {
    const [, name, value = ""] = /^([A-Za-z_]\w*)=(.*)$/s.exec(entry) ?? [];
    return name && !known.has(entry) && !SHELLS_OWN.includes(name) ? [[name, value]] : [];
  });
  return Object.fromEntries(added);
}
