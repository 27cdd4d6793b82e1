#!/usr/bin/env node
import { createProgram } from "./cli/program.ts";

// A reader that has gone, such as `head` or a closed terminal, is no reason to skip stopping the database.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

try {
  await createProgram().parseAsync();
} catch (error) {
  const { explainError } = await import("./cli/explain-error.ts");
  console.error(`error: ${explainError(error)}`);
  process.exitCode = 1;
}

// An abandoned request or download must not keep the process alive, but what was printed must get out first.
await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
process.exit();
