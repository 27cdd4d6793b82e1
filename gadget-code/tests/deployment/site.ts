// A deployed service, used as its admin would: through the link that it prints and the command that it gives.
import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createApiClient } from "@gadget/api";
import {
  call,
  createRepository,
  DONE,
  PASSWORD,
  startProcess,
  startScriptedModel,
  until,
  Workbench,
} from "@gadget/testkit";
import { execa } from "execa";
import { Agent, fetch } from "undici";
import { expect } from "vitest";

export class Site {
  folder = realpathSync(mkdtempSync(join(tmpdir(), "gadget-site-")));
  env = {
    ...Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !/^(GADGET_(?!CACHE)|OPENAI_|INIT_CWD)/.test(name)),
    ),
    GADGET_HOME: join(this.folder, "home"),
    // The request for a title quotes the prompt, and would count as a step of its script.
    GADGET_AUTO_TITLES: "off",
    // `up` looks for an Ollama here, and must not find a developer's own.
    OLLAMA_HOST: "127.0.0.1:1",
  };
  #processes = [];
  #projects = 0;

  launch([program, ...args], env = {}) {
    const started = startProcess(program, args, { ...this.env, ...env });
    this.#processes.push(started);
    return started;
  }

  async printed(started, pattern) {
    return until(`output like ${pattern}`, () => {
      const found = pattern.exec(started.output());
      if (!found && started.child.exitCode !== null) throw new Error(`It stopped:\n${started.output()}`);
      return found;
    });
  }

  async start(command, args, env = {}) {
    this.command = command;
    this.web = this.launch([...command, ...args], env);
    [, this.url] = await this.printed(this.web, /running at (\S+)\s/);
  }

  /** `certificateFile` is the one that the admin's browser trusts. */
  async setUp(certificateFile?: string) {
    const dispatcher = new Agent({ connect: { ca: certificateFile && readFileSync(certificateFile) } });
    this.fetch = (url, init) => fetch(url, { ...init, dispatcher });
    const [, serverUrl, setupToken] = await this.printed(this.web, /(\S+)\/setup#(\S+)\s/);
    const owner = { email: "owner@example.com", password: PASSWORD, displayName: "Owner", setupToken };
    this.token = (await createApiClient({ serverUrl, fetch: this.fetch }).createOwner({ body: owner })).token;
    this.model = await startScriptedModel();
    await this.cli("provider", "add", "Scripted", "openai", this.model.openaiUrl, "key");
    this.bench = new Workbench(this.api, this.model, (await this.api.listProviders()).items[0]._id);
  }

  get api() {
    return createApiClient({ serverUrl: this.url, fetch: this.fetch, token: this.token });
  }

  async cli(...args) {
    const [program, ...first] = this.command;
    return (await execa(program, [...first, ...args], { env: this.env, extendEnv: false })).stdout;
  }

  /** Pastes a line into the shell of a machine with an empty home, and no registry to reach. */
  paste(line, env = {}) {
    const home = join(this.folder, "worker");
    const machine = { HOME: home, GADGET_CACHE_DIR: join(home, "cache"), npm_config_offline: "true" };
    return this.launch(["bash", "-c", line], { ...machine, ...env });
  }

  async onlineDrone(isWanted = (_drone) => true) {
    const isUp = (drone) => drone.status !== "offline" && isWanted(drone);
    return until("a drone", async () => (await this.api.listDrones()).items.find(isUp));
  }

  /** A turn that needs the socket, the relay, uploads, ripgrep and a shell, and then a terminal. */
  async runTurnOn(drone) {
    const gitUrl = join(this.folder, `repository-${++this.#projects}`);
    await createRepository(gitUrl, { "cart.txt": "a needle\n" });
    const project = await this.api.createProject({
      body: { name: `Shop ${this.#projects}`, gitUrl, droneId: drone._id },
    });
    const session = await this.bench.addSession(project, { droneId: drone._id });
    const { results } = await this.bench.run(session, [
      call("search", { pattern: "needle" }),
      call("shell", { command: "echo made > made.txt" }),
      DONE,
    ]);
    expect(results[0]).toContain("cart.txt");
    expect(await this.bench.file(session, "made.txt")).toBe("made\n");
    expect(await this.api.openTerminal({ id: session._id })).toMatchObject({ hasExited: false });
    return session;
  }

  async close() {
    for (const started of this.#processes.reverse()) await started.stop();
    await this.model?.close();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
