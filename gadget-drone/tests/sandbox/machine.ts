import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { probeBubblewrap } from "../../src/sandbox/bubblewrap.ts";
import { machineNetwork } from "../../src/sandbox/network/outside.ts";
import { createSandboxedCommands } from "../../src/sandbox/sandboxed-commands.ts";
import { commandsOnHost } from "../../src/sandbox/sandboxes.ts";

export const isLinux = process.platform === "linux";
const probe = await probeBubblewrap(() => {});
/** On Linux a missing sandbox fails the tests, with the reason. */
export function programs() {
  if (probe.kind === "unusable") throw new Error(probe.problem);
  return probe.programs;
}

export const RIGHTS = {
  network: "ask",
  listedHosts: [],
  approvedHosts: [],
  isReadOnly: false,
  askForHost: async () => "Nobody is there.",
};

export function placeOf(workspace, name = "one", projectId = "project") {
  const session = join(workspace, ".gadget/sessions", name);
  const root = join(workspace, "checkouts", name);
  return {
    sessionId: name,
    projectId,
    root,
    outputDir: join(session, "output"),
    processDir: join(session, "processes"),
  };
}

/** A made-up home folder, with a service's data and its drone's folder inside, and no proxy. */
export function createMachine({
  outside = machineNetwork,
  isSandboxed = true,
  droneFolder = "data/gadget/drone",
} = {}) {
  const base = realpathSync(mkdtempSync(join(tmpdir(), "gadget-sandbox-")));
  const home = join(base, "home");
  const workspace = join(home, droneFolder);
  mkdirSync(workspace, { recursive: true });
  for (const name of Object.keys(process.env)) {
    if (/proxy$|^(XDG|PIP|UV|CARGO|npm)_/i.test(name)) vi.stubEnv(name, undefined);
  }
  vi.stubEnv("HOME", home);
  vi.stubEnv("GADGET_HOME", join(home, "data/gadget"));
  vi.stubEnv("PATH", `${dirname(process.execPath)}:/usr/bin:/bin`);
  const opened = [];
  onTestFinished(async () => {
    await Promise.all(opened.map((commands) => commands.endAll()));
    vi.unstubAllEnvs();
    rmSync(base, { recursive: true, force: true });
  });

  function put(path, content, mode = 0o644) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { mode });
    return path;
  }

  function open(name, projectId) {
    const place = placeOf(workspace, name, projectId);
    const { root } = place;
    mkdirSync(root, { recursive: true });
    const commands = isSandboxed
      ? createSandboxedCommands({ programs: programs(), workspace, place, outside })
      : commandsOnHost(place);
    opened.push(commands);
    const stopper = new AbortController();
    const get = (file) => readFileSync(join(root, file), "utf8");

    async function run(script, { timeoutMs = 80_000, ...rights } = {}) {
      const chunks = [];
      const end = await commands
        .under({ ...RIGHTS, ...rights })
        .run({ script, timeoutMs, signal: stopper.signal, onOutput: (chunk) => chunks.push(chunk) });
      return { ...end, output: Buffer.concat(chunks).toString() };
    }

    /** The machine's pid of the process that wrote its own into this file. */
    async function pidIn(file) {
      await expect.poll(() => get(file)).toMatch(/\d\n/);
      const pid = Number(get(file));
      if (!isSandboxed) return pid;
      const found = processesIn(root).find(({ innerPid }) => innerPid === pid);
      return found.pid;
    }

    return {
      ...place,
      commands,
      run,
      say: async (script, options) => (await run(script, options)).output,
      get,
      pidIn,
      has: (file) => existsSync(join(root, file)),
      stop: () => stopper.abort(),
    };
  }

  return { base, home, workspace, put, open };
}

/** The live processes whose folder is this checkout. */
export function processesIn(root) {
  return readdirSync("/proc").flatMap((name) => {
    try {
      if (readlinkSync(`/proc/${name}/cwd`) !== root) return [];
      const innerPid = /^NSpid:.*\t(\d+)$/m.exec(readFileSync(`/proc/${name}/status`, "utf8"))[1];
      return [{ pid: Number(name), innerPid: Number(innerPid) }];
    } catch {
      return [];
    }
  });
}

/** A server on loopback that keeps its requests. */
export async function serve(handle = (request, response) => response.end(`served ${request.url}\n`)) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    handle(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return { server, requests, port: server.address().port };
}
