import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createApiClient } from "@gadget/api";
import { execa } from "execa";
import pino from "pino";
import { expect, vi } from "vitest";
import { readConfig } from "../../src/config.ts";
import { openDatabase } from "../../src/database/database.ts";
import { commandLineOf } from "../../src/database/processes.ts";

const BIN = fileURLToPath(new URL("../../dist/web-cli.js", import.meta.url));
export const PASSWORD = "a long enough password";

export type Installation = ReturnType<typeof createInstallation>;
export type Service = Awaited<ReturnType<Installation["start"]>>;

export async function isRunning(pid: number) {
  return (await commandLineOf(pid)) !== "";
}

/** A scratch GADGET_HOME, and the built command line pointed at it. */
export function createInstallation({ homeName = "home", env = {} } = {}) {
  const dir = mkdtempSync(join(tmpdir(), "gadget-"));
  const home = join(dir, homeName);
  const children = [];
  const inherited = Object.entries(process.env).filter(([name]) => !/^(GADGET_(?!CACHE)|OLLAMA_|OPENAI_)/.test(name));

  function run(args: string[], options = {}) {
    const child = execa(process.execPath, [BIN, ...args], {
      cwd: dir,
      reject: false,
      extendEnv: false,
      forceKillAfterDelay: 30_000,
      ...options,
      env: { ...Object.fromEntries(inherited), GADGET_HOME: home, ...env, ...options.env },
    });
    children.push(child);
    return child;
  }

  async function cli(...args: string[]) {
    const { exitCode, stdout, stderr } = await run(args);
    expect(exitCode, stderr).toBe(0);
    return stdout;
  }

  /** The one line with which a command is refused. */
  async function refusal(args: string[], options = {}) {
    const { exitCode, stdout, stderr } = await run(args, options);
    expect({ exitCode, stdout }).toEqual({ exitCode: 1, stdout: "" });
    expect(stderr).toMatch(/^error: .+$/);
    return stderr;
  }

  async function start(command: "serve" | "up", options = {}) {
    const child = run([command, "--port", "0"], options);
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (data) => {
        output += data;
      });
    }
    await vi.waitFor(() => expect(output).toMatch(/running at \S+\n|^error:/m), { timeout: 90_000 });
    expect(output).toContain("running at");
    const url = /running at (\S+)/.exec(output)[1];
    const api = (token?: string) => createApiClient({ serverUrl: url, fetch, token });
    return {
      url,
      api,
      pid: child.pid,
      output: () => output,
      signIn: (email: string, password = PASSWORD) => api().signIn({ body: { email, password } }),
      async setupToken() {
        await expect.poll(() => output).toMatch(/\/setup#\w+\n/);
        return /\/setup#(\w+)/.exec(output)[1];
      },
      /** Resolves to the exit status. */
      async stop(signal = "SIGTERM") {
        child.kill(signal);
        return (await child).exitCode;
      },
      ended: child.then(({ exitCode }) => exitCode),
    };
  }

  function mongodPid() {
    const path = join(home, "database/mongod.pid");
    return existsSync(path) ? Number(readFileSync(path, "utf8")) : 0;
  }

  return {
    dir,
    home,
    run,
    cli,
    refusal,
    start,
    mongodPid,
    json: async (...args: string[]) => JSON.parse(await cli(...args, "--json")),
    openDatabase: () =>
      openDatabase(readConfig({ GADGET_HOME: home }), { onProgress: () => {}, logger: pino({ level: "silent" }) }),
    async remove() {
      for (const child of children) child.kill();
      await Promise.all(children);
      if ((await commandLineOf(mongodPid())).includes(dir)) process.kill(mongodPid(), "SIGKILL");
      rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
