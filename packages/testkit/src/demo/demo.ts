// `pnpm demo`: a real service and drone fix a failing test. Only the model's replies are scripted.
import { messageOf } from "@gadget/api";
import { serveDemoLink } from "./demo-link.ts";
import { type Defer, startDemoStack } from "./demo-stack.ts";

// About 30 words a second, as a quick hosted model writes. The demo's own test does not wait for that.
const wordGapMs = process.argv.includes("--no-pauses") ? 0 : 35;

const undoList: (() => Promise<unknown>)[] = [];
const defer: Defer = (undo) => undoList.unshift(undo);

let isStopping = false;
// The listeners stay, since pnpm passes Ctrl-C on and one key press can arrive twice.
const stopped = new Promise((resolve) => {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      isStopping = true;
      resolve(undefined);
    });
  }
});

try {
  console.log("Starting a service and a drone in a scratch folder…");
  const demo = await startDemoStack(wordGapMs, defer);
  const link = await serveDemoLink(demo, defer);
  if (!isStopping) {
    console.log(`
Open this link to watch a drone fix a failing test. Each visit starts a new run.

  ${link}

The model's replies are scripted; everything else is real.
To sign in by hand at ${demo.url}, use ${demo.credentials.email} and the password ${demo.credentials.password}
Press Ctrl-C to stop. Nothing is kept.`);
  }
  await stopped;
} catch (error) {
  // Ctrl-C also reaches the programs that are starting, and their ending is then no failure.
  if (!isStopping) {
    console.error(`The demo could not start. ${messageOf(error)}`);
    process.exitCode = 1;
  }
} finally {
  for (const undo of undoList) await undo();
}
