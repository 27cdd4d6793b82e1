import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { git, until, WEB_PROGRAM } from "@gadget/testkit";
import { execa } from "execa";
import { onTestFinished } from "vitest";

/** Starts `run` or `eval` as the stack's user. Its home is a file, so it could open no database. */
export function startClient(stack, args, { env, server = stack.url, ...options } = {}) {
  const command = execa(process.execPath, [WEB_PROGRAM, ...args, "--server", server], {
    env: { ...stack.env, GADGET_HOME: WEB_PROGRAM, GADGET_TOKEN: stack.user.token, ...env },
    extendEnv: false,
    cwd: stack.folder,
    reject: false,
    stripFinalNewline: false,
    ...options,
  });
  onTestFinished(() => void command.kill("SIGKILL"));
  let output = "";
  for (const stream of [command.stdout, command.stderr]) stream?.on("data", (chunk) => (output += chunk));
  return Object.assign(command, { printed: (pattern) => until(`output like ${pattern}`, () => pattern.exec(output)) });
}

export const jsonLinesOf = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** A repository whose `answer.txt` is wrong, as the start of a task. */
export async function createTaskBase(stack) {
  const repository = await stack.createRepository({
    "answer.txt": "wrong\n",
    "check.sh": "grep -q right answer.txt\n",
  });
  return { repository, commit: await git(repository, "rev-parse", "HEAD"), check: "sh check.sh" };
}

export function saveTasks(stack, tasks, file = join(mkdtempSync(join(stack.folder, "eval-")), "tasks.jsonl")) {
  writeFileSync(file, tasks.map((task) => `${JSON.stringify(task)}\n`).join(""));
  return file;
}
