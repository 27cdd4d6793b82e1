import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { toolOutcomeSchema } from "@gadget/api";
import { onTestFinished } from "vitest";
import { createHostRunner } from "../../src/sandbox/host-runner.ts";
import { BUILT_IN_TOOLS, runTool } from "../../src/tools/toolbox.ts";

/** A checkout with these files, which is removed with its processes when the test ends. */
export function createCheckout(files = {}, { contextWindow = 200_000 } = {}) {
  const base = realpathSync(mkdtempSync(join(tmpdir(), "gadget-tools-")));
  const root = join(base, "checkout");
  const processDir = join(base, "processes");
  mkdirSync(join(root, ".git"), { recursive: true });
  const stopper = new AbortController();
  const live = [];
  const context = {
    root,
    outputDir: join(base, "output"),
    commands: createHostRunner({ root, processDir }),
    contextWindow,
    callsInReply: 1,
    seenFiles: new Map(),
    signal: stopper.signal,
    onOutput: (text) => live.push(text),
  };
  onTestFinished(async () => {
    await context.commands.endAll();
    rmSync(base, { recursive: true, force: true });
  });

  const at = (path) => join(root, path);
  const put = (path, content) => {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), content);
  };
  for (const [path, content] of Object.entries(files)) put(path, content);

  return {
    base,
    root,
    processDir,
    context,
    live,
    at,
    put,
    stop: () => stopper.abort(),
    has: (path) => existsSync(at(path)),
    get: (path, encoding = "utf8") => readFileSync(at(path), encoding),
    async call(name, input) {
      const parameters = typeof input === "string" ? input : JSON.stringify(input);
      return toolOutcomeSchema.parse(await runTool(BUILT_IN_TOOLS, { callId: "call", name, parameters }, context));
    },
  };
}

export const latin1 = (text) => Buffer.from(text, "latin1");
export const numberedLines = (count) => Array.from({ length: count }, (_, index) => `line ${index + 1}\n`).join("");

/** A zombie has ended: in a container there may be nobody to reap it. */
export function isRunning(pid) {
  const table = execFileSync("ps", ["-A", "-o", "pid=,state="], { encoding: "utf8" });
  return new RegExp(`^ *${Number(pid)} +[^Z ]`, "m").test(table);
}
