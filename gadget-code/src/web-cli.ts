#!/usr/bin/env node
import { printProgress } from "./cli/output.ts";
import { createProgram } from "./cli/program.ts";

// A reader that has gone, such as `head` or a closed terminal, is no reason to skip stopping the database.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

try {
  await createProgram().parseAsync();
} catch (error) {
  // Explaining any other error loads the database's driver, which `run` and `eval` do without.
  const isExplained = error instanceof Error && error.name === "GadgetError";
  const message = isExplained ? error.message : (await import("./cli/explain-error.ts")).explainError(error);
  printProgress(`error: ${message}`);
  process.exitCode = 1;
}

// An abandoned request or download must not keep the process alive, but what was printed must get out first.
await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
process.exit();
