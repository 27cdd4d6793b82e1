import { delimiter, resolve } from "node:path";
import { GadgetError, TERMINAL_LIMITS } from "@gadget/api";
import { quoteForBash } from "../sandbox/variables.ts";
import { findTerminalHost } from "../sandbox/view/terminal-host.ts";
import { SET_ASIDE } from "./host-protocol.ts";

/** Bash that becomes a terminal's host program. */
export function hostScript(): string {
  const host = findTerminalHost();
  if (!host) {
    throw new GadgetError(
      "incompatible",
      `This drone has no @lydell/node-pty for ${process.platform}-${process.arch}, which a terminal needs. ` +
        "Install the drone again, with optional dependencies.",
    );
  }
  // A sandbox shows the packages themselves, and not the links by which a package manager joins them.
  const modules = host.libraries.map((folder) => resolve(folder, "../..")).join(delimiter);
  const [node, program, settings] = [process.execPath, host.program, JSON.stringify(TERMINAL_LIMITS)].map(quoteForBash);
  return `for name in \${!NODE_@}; do export "${SET_ASIDE}$name=\${!name}"; unset "$name"; done
NODE_PATH=${quoteForBash(modules)} exec ${node} --max-semi-space-size=2 ${program} "$BASH" ${settings}`;
}
