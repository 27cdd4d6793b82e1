import { spawn } from "node:child_process";
import { once } from "node:events";
import { GadgetError } from "@gadget/api";
import { rgPath } from "@vscode/ripgrep";
import { keepStart } from "../output/caps.ts";
import { isWithin, showPath } from "../paths.ts";
import type { IToolContext } from "../tool.ts";

const TIME_LIMIT_SECONDS = 60;
const PROBLEM_BYTES = 300;
/** Only the repository's own ignore rules count, so that every drone gives the same answer in the same order. */
const WALK = ["--no-config", "--no-ignore-global", "--no-ignore-dot", "--hidden", "--glob=!.git", "--sort=path"];
/** Ripgrep holds a whole line in memory, and an ignore file that is a link to /dev/zero is one line with no end. */
const WITH_MEMORY_LIMIT = ["-c", 'ulimit -c 0; ulimit -d 524288 2>/dev/null; exec "$0" "$@"', rgPath];

interface IRipgrepRun {
  options: string[];
  /** A real path. Paths in the output are relative to the checkout where they are in it. */
  target: string;
  separator: string;
  /** Returns whether to go on. */
  onRecord: (record: string) => boolean;
}

/** Resolves to ripgrep's complaint if it refused its options, which in practice means the pattern. */
export async function runRipgrep(
  { root, signal }: Pick<IToolContext, "root" | "signal">,
  { options, target, separator, onRecord }: IRipgrepRun,
): Promise<string | undefined> {
  const isInCheckout = isWithin(root, target);
  // With "./" in front, not even a file named "-" is taken for something else.
  const place = isInCheckout ? [`./${showPath(root, target)}`] : ["--no-ignore", target];
  const args = [...WALK, "--no-messages", "--no-ignore-messages", "--null", ...options, ...place];
  const child = spawn("/bin/sh", [...WITH_MEMORY_LIMIT, ...args], {
    cwd: root,
    env: {},
    stdio: ["ignore", "pipe", "pipe"],
    timeout: TIME_LIMIT_SECONDS * 1000,
    signal,
  });
  let problem = "";
  let rest = "";
  let isSatisfied = false;
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    problem = keepStart(problem + text, PROBLEM_BYTES);
  });
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    if (isSatisfied) return;
    const records = (rest + text).split(separator);
    rest = records.pop() ?? "";
    try {
      isSatisfied = !records.every((record) => onRecord(record.replace(/^(\.\/)+/, "")));
    } catch (error) {
      isSatisfied = true;
      child.emit("error", error);
    }
    if (isSatisfied) child.kill();
  });

  const [exitCode] = await once(child, "close");
  if (exitCode === null && !isSatisfied) {
    throw new GadgetError(
      "too_large",
      `The search ran out of memory, or of its ${TIME_LIMIT_SECONDS} s. Try a narrower path or a simpler pattern.`,
    );
  }
  return exitCode === 2 && problem ? problem.trim() : undefined;
}
