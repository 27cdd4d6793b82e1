import { spawn } from "node:child_process";
import { statfs } from "node:fs/promises";
import { delimiter, isAbsolute } from "node:path";
import { Readable } from "node:stream";
import { GadgetError } from "@gadget/api";
import { diskFullError, errnoOf } from "./disk.ts";
import { watchMemory } from "./memory-watch.ts";

/** The first with GIT_CONFIG_GLOBAL, which keeps the host's settings out of checkpoints. */
const OLDEST_GIT = { major: 2, minor: 32 };
const FULL_DISK = /^(?!remote:).*(?:No space left on device|quota exceeded|Out of diskspace)/im;
const NEARLY_NO_BYTES = 64 * 1024;
const TIME_LIMIT_MINUTES = 5;
/** Enough to list a million files. A few small trees that hold each other can list billions. */
const MOST_OUTPUT_BYTES = 128 * 2 ** 20;
/** Most commands unfold such trees in memory before they print anything. Any repository or import can hold them. */
const MOST_MEMORY_MEGABYTES = 2048;

const SETTINGS = [
  "core.hooksPath=/dev/null",
  "core.attributesFile=/dev/null",
  "core.fsmonitor=false",
  "core.fsync=objects,reference",
  "core.fsyncMethod=batch",
  "gc.auto=0",
  "maintenance.auto=false",
];

export interface IGitPlace {
  gitDir?: string;
  workTree?: string;
}

export interface IGitOptions {
  /** Bytes, whole or in pieces, or a file descriptor. */
  input?: Buffer | string | Generator<Buffer | string> | number;
  /** A file descriptor that takes the output. */
  output?: number;
  /** Unless these say otherwise, no config applies but the git directory's own. */
  env?: NodeJS.ProcessEnv;
  /** Config, as `name=value`. */
  settings?: string[];
  signal?: AbortSignal;
  /** For a git that reads what a command wrote, which may be a named pipe or have any size. */
  isTimed?: boolean;
  memoryMegabytes?: number;
}

/** For listing a checkout's files. Git reads each ignore file whole, however large. */
export const LISTING = { isTimed: true, env: { GIT_ALLOC_LIMIT: "256m" } } satisfies IGitOptions;

export class GitFailure extends GadgetError {
  constructor(
    command: string,
    /** Null when git was killed. */
    readonly exitCode: number | null,
    readonly stderr: string,
  ) {
    super("internal", `git ${command} failed on the drone: ${causeIn(stderr) || "it was killed"}`);
  }
}

/** Git's own words for what went wrong, on one line and without its general advice. */
export function causeIn(stderr: string): string {
  return stderr
    .split(/[\r\n]+/)
    .map((line) => line.replace(/^(?:fatal|error|warning): /, "").trim())
    .filter((line) => line !== "" && !/^(?:hint:|Please make sure|and the repository exists)/.test(line))
    .slice(0, 3)
    .join(" ")
    .slice(0, 500)
    .replace(/\.$/, "");
}

/** For a command whose refusal is an answer. A full disk or a killed git is still an error. */
export async function unlessRefused<Result>(attempt: Promise<Result>): Promise<Result | undefined> {
  try {
    return await attempt;
  } catch (error) {
    if (error instanceof GitFailure && error.exitCode !== null) return undefined;
    throw error;
  }
}

/** Git runs in the checkout, where a relative entry would find a program that a command wrote. */
function searchPath(): string {
  return (process.env.PATH ?? "").split(delimiter).filter(isAbsolute).join(delimiter) || "/usr/bin:/bin";
}

function environmentOf(place: IGitPlace, options: IGitOptions): NodeJS.ProcessEnv {
  return {
    GIT_CONFIG_GLOBAL: "/dev/null",
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_ALLOW_PROTOCOL: "",
    ...options.env,
    PATH: searchPath(),
    LC_ALL: "C",
    GIT_ATTR_NOSYSTEM: "1",
    GIT_TERMINAL_PROMPT: "0",
    GIT_ASKPASS: "",
    SSH_ASKPASS_REQUIRE: "never",
    GCM_INTERACTIVE: "never",
    GIT_DIR: place.gitDir,
    GIT_WORK_TREE: place.workTree,
  };
}

function overLimit(problem: string): GadgetError {
  return new GadgetError(
    "too_large",
    `Git ${problem} in this checkout. Remove or ignore what is huge in it, and any named pipe that has the name of a git file, such as .gitignore.`,
  );
}

function run(place: IGitPlace, args: string[], options: IGitOptions): Promise<Buffer> {
  const { input, output, signal, memoryMegabytes = MOST_MEMORY_MEGABYTES } = options;
  signal?.throwIfAborted();
  const settings = [...SETTINGS, ...(options.settings ?? [])].flatMap((setting) => ["-c", setting]);
  return new Promise((resolve, reject) => {
    // In a session of its own, ssh has no terminal to prompt on, and Ctrl-C on the drone does not cut a checkpoint short.
    const child = spawn("git", [...settings, ...args], {
      cwd: place.workTree ?? "/",
      env: environmentOf(place, options),
      stdio: [typeof input === "number" ? input : input === undefined ? "ignore" : "pipe", output ?? "pipe", "pipe"],
      detached: true,
    });
    const chunks: Buffer[] = [];
    let stderr = "";
    let outputBytes = 0;
    let stoppedFor: unknown;
    const stop = (reason: unknown): void => {
      stoppedFor ??= reason;
      try {
        if (child.pid !== undefined) process.kill(-child.pid, "SIGTERM");
      } catch {
        // It has just ended by itself.
      }
    };
    const cancel = (): void => stop(signal?.reason);
    const expire = (): void => stop(overLimit(`did not finish in ${TIME_LIMIT_MINUTES} minutes`));
    const timer = options.isTimed ? setTimeout(expire, TIME_LIMIT_MINUTES * 60_000) : undefined;
    const endWatch = watchMemory(child.pid, memoryMegabytes, () =>
      stop(overLimit(`needs over ${memoryMegabytes} MB of memory`)),
    );
    signal?.addEventListener("abort", cancel);
    child.stdout?.on("data", (chunk: Buffer) => {
      outputBytes += chunk.length;
      if (outputBytes <= MOST_OUTPUT_BYTES) chunks.push(chunk);
      else stop(overLimit("found too many files"));
    });
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      stderr = (stderr + text).slice(-16_000);
    });
    const source = input === undefined || typeof input === "number" ? undefined : Readable.from(input);
    // A git that stops reading has failed, and its exit code says so.
    if (child.stdin) source?.on("error", stop).pipe(child.stdin.on("error", () => undefined));
    child.on("error", reject);
    child.on("close", (exitCode) => {
      clearTimeout(timer);
      endWatch();
      source?.destroy();
      signal?.removeEventListener("abort", cancel);
      if (stoppedFor !== undefined) reject(stoppedFor);
      else if (exitCode === 0) resolve(Buffer.concat(chunks));
      else reject(new GitFailure(args[0] ?? "", exitCode, stderr));
    });
  });
}

/** Git does not always say why a write failed. */
async function hasNoRoom(gitDir: string | undefined): Promise<boolean> {
  const disk = gitDir === undefined ? undefined : await statfs(gitDir).catch(() => undefined);
  return disk !== undefined && disk.blocks > 0 && disk.bavail * disk.bsize < NEARLY_NO_BYTES;
}

export async function git(place: IGitPlace, args: string[], options: IGitOptions = {}): Promise<Buffer> {
  try {
    return await run(place, args, options);
  } catch (error) {
    const isFull = error instanceof GitFailure && (FULL_DISK.test(error.stderr) || (await hasNoRoom(place.gitDir)));
    throw isFull ? diskFullError(error) : error;
  }
}

export async function gitText(place: IGitPlace, args: string[], options?: IGitOptions): Promise<string> {
  return (await git(place, args, options)).toString().trimEnd();
}

export async function requireGit(): Promise<void> {
  const advice = `Install git ${OLDEST_GIT.major}.${OLDEST_GIT.minor} or later, and start the drone again.`;
  const version = await gitText({}, ["version"]).catch((error: unknown) => {
    throw errnoOf(error) === "ENOENT" ? new GadgetError("invalid", `git was not found on the PATH. ${advice}`) : error;
  });
  const [major = 0, minor = 0] = version.match(/\d+/g)?.map(Number) ?? [];
  if (major < OLDEST_GIT.major || (major === OLDEST_GIT.major && minor < OLDEST_GIT.minor)) {
    throw new GadgetError("incompatible", `This machine has ${version}, which is too old. ${advice}`);
  }
}
