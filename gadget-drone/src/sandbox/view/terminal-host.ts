import { createRequire } from "node:module";
import { dirname } from "node:path";

export interface ITerminalHost {
  program: string;
  /** The folders of node-pty and of its binary. */
  libraries: string[];
}

/** The real paths of what runs a terminal. Undefined when node-pty is not installed for this platform. */
export function findTerminalHost(): ITerminalHost | undefined {
  try {
    const { resolve } = createRequire(import.meta.url);
    const library = resolve("@lydell/node-pty");
    const binary = createRequire(library).resolve(`@lydell/node-pty-${process.platform}-${process.arch}/pty.node`);
    return { program: resolve("#terminal-host"), libraries: [library, binary].map(dirname) };
  } catch {
    return undefined;
  }
}
