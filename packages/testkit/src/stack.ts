// Runs the built product as a user would: a real service with its MongoDB, real drones and real repositories.
import { mkdtemp, readFile, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  type ApiClient,
  type ApiType,
  createApiClient,
  type IAiProvider,
  type IDrone,
  type IProject,
} from "@gadget/api";
import { execa } from "execa";
import getPort from "get-port";
import { type IProcess, startProcess, until } from "./processes.ts";
import { createRepository, type Files } from "./repositories.ts";
import { type IScriptedModel, startScriptedModel } from "./scripted-model/scripted-model.ts";
import { Workbench } from "./workbench.ts";

export const WEB_PROGRAM = fileURLToPath(new URL("../../../gadget-code/dist/web-cli.js", import.meta.url));
export const DRONE_PROGRAM = fileURLToPath(new URL("../../../gadget-drone/dist/gadget-drone.js", import.meta.url));
export const PROVIDER_KEY = "test-key-that-must-stay-on-the-server";
export const PASSWORD = "correct horse battery";

/** The first start on a machine downloads MongoDB. */
const FIRST_START_MS = 600_000;

export interface IStackOptions {
  /** Added to the service's environment. */
  env?: Record<string, string>;
  /** Which of the scripted model's two APIs the provider uses. */
  apiType?: ApiType;
  /** The first drone's. */
  slots?: number;
}

export interface IAccount {
  email: string;
  token: string;
  api: ApiClient;
}

export interface IWebNode extends IProcess {
  url: string;
}

export interface IRunningDrone extends IProcess {
  _id: string;
  name: string;
  folder: string;
}

export interface IStartDroneOptions {
  slots?: number;
  serverUrl?: string;
}

/** A service and a scripted model, with no user, provider or drone yet. */
export class BareStack {
  readonly #processes: IProcess[] = [];
  #repositories = 0;
  web!: IWebNode;

  constructor(
    readonly folder: string,
    readonly port: number,
    readonly model: IScriptedModel,
    readonly env: NodeJS.ProcessEnv,
  ) {}

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Runs `gadget-code`, and returns what it printed. */
  async cli(...args: string[]): Promise<string> {
    return (await execa(process.execPath, [WEB_PROGRAM, ...args], { env: this.env, extendEnv: false })).stdout;
  }

  /** Starts the service again or, on another port, one more web node. */
  async startWeb(port = this.port): Promise<IWebNode> {
    const url = `http://127.0.0.1:${port}`;
    const node = { url, ...this.launch(process.execPath, [WEB_PROGRAM, "serve", "--port", String(port)], this.env) };
    if (port === this.port) this.web = node;
    await until(
      "a healthy service",
      async () => {
        if (node.child.exitCode !== null) throw new Error(`The service stopped:\n${node.output()}`);
        return (await fetch(`${url}/healthz`).catch(() => undefined))?.ok;
      },
      FIRST_START_MS,
    );
    return node;
  }

  async addUser(email: string, displayName = "Test User"): Promise<IAccount> {
    await this.cli("user", "add", email, PASSWORD, displayName);
    const { token } = await createApiClient({ serverUrl: this.url, fetch }).signIn({
      body: { email, password: PASSWORD },
    });
    return { email, token, api: createApiClient({ serverUrl: this.url, fetch, token }) };
  }

  /** The drone of that name: a new one, or the same one restarted. */
  launchDrone(token: string, name: string, { slots = 8, serverUrl = this.url }: IStartDroneOptions = {}): IProcess {
    const flags = [
      "--server",
      serverUrl,
      "--workspace",
      this.droneFolder(name),
      "--name",
      name,
      "--slots",
      String(slots),
    ];
    return this.launch(process.execPath, [DRONE_PROGRAM, ...flags], {
      ...cleanEnvironment(),
      GADGET_DRONE_TOKEN: token,
    });
  }

  droneFolder(name: string): string {
    return join(this.folder, "drones", name);
  }

  /** The process is stopped with the stack. */
  launch(program: string, args: string[], env: NodeJS.ProcessEnv): IProcess {
    const started = startProcess(program, args, env);
    this.#processes.push(started);
    return started;
  }

  async createRepository(files: Files): Promise<string> {
    const folder = join(this.folder, `repository-${++this.#repositories}`);
    await createRepository(folder, files);
    return folder;
  }

  /** The embedded MongoDB's, as it wrote it down itself. */
  async mongodPid(): Promise<number> {
    return Number(await readFile(join(this.folder, "home", "database", "data", "mongod.lock"), "utf8"));
  }

  async close(): Promise<void> {
    await this.model.close();
    const isWeb = ({ child }: IProcess): boolean => child.spawnargs.includes(WEB_PROGRAM);
    await Promise.all(this.#processes.filter((other) => !isWeb(other)).map((other) => other.stop("SIGKILL")));
    // A service that was killed has left its MongoDB running. Only a service stops it.
    if (this.web.child.signalCode === "SIGKILL" && !this.env.GADGET_MONGODB_URL) await this.startWeb();
    await Promise.all(this.#processes.filter(isWeb).map((node) => node.stop()));
    await rm(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** A service with one user, an admin, who has the scripted model and the drone "alpha". */
export class Stack extends BareStack {
  user!: IAccount;
  provider!: IAiProvider;
  droneToken!: string;
  drone!: IRunningDrone;

  get api(): ApiClient {
    return this.user.api;
  }

  /** Shortcuts for chat sessions and scripted turns, as the first user. */
  get bench(): Workbench {
    return new Workbench(this.api, this.model, this.provider._id);
  }

  async startDrone(name: string, options?: IStartDroneOptions): Promise<IRunningDrone> {
    const since = new Date().toISOString();
    const started = this.launchDrone(this.droneToken, name, options);
    const isUp = (drone: IDrone): boolean =>
      drone.name === name && drone.status !== "offline" && drone.lastSeenAt > since;
    const { _id } = await until(`the drone ${name}`, async () => {
      if (started.child.exitCode !== null) throw new Error(`The drone stopped:\n${started.output()}`);
      return (await this.api.listDrones()).items.find(isUp);
    });
    const drone = { ...started, _id, name, folder: this.droneFolder(name) };
    if (name === "alpha") this.drone = drone;
    return drone;
  }

  /** A project on a new local repository with these files. */
  async addProject(files: Files = { "README.md": "# Sample\n" }, name = "Sample"): Promise<IProject> {
    return this.api.createProject({
      body: { name, gitUrl: await this.createRepository(files), droneId: this.drone._id },
    });
  }
}

export async function startBareStack({ env }: IStackOptions = {}): Promise<BareStack> {
  const stack = new BareStack(...(await prepare(env)));
  await stack.startWeb().catch(async (error) => {
    await stack.close();
    throw error;
  });
  return stack;
}

export async function startStack({ env, apiType = "openai", slots }: IStackOptions = {}): Promise<Stack> {
  const stack = new Stack(...(await prepare(env)));
  try {
    await stack.startWeb();
    const modelUrl = apiType === "openai" ? stack.model.openaiUrl : stack.model.ollamaUrl;
    stack.user = await createOwner(stack);
    stack.droneToken = (await stack.api.createDroneToken()).token;
    await Promise.all([
      stack.startDrone("alpha", { slots }),
      stack.cli("provider", "add", "Scripted", apiType, modelUrl, PROVIDER_KEY),
    ]);
    stack.provider = (await stack.api.listProviders()).items[0] as IAiProvider;
    return stack;
  } catch (error) {
    await stack.close();
    throw error;
  }
}

/** Through the link that the service prints, which saves starting two commands. */
async function createOwner({ url: serverUrl, web }: BareStack): Promise<IAccount> {
  const setupToken = await until("the setup link", () => /\/setup#(\S+)\s/.exec(web.output())?.[1]);
  const body = { email: "owner@example.com", password: PASSWORD, displayName: "Owner", setupToken };
  const { token } = await createApiClient({ serverUrl, fetch }).createOwner({ body });
  return { email: body.email, token, api: createApiClient({ serverUrl, fetch, token }) };
}

async function prepare(env: IStackOptions["env"]): Promise<ConstructorParameters<typeof BareStack>> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), "gadget-")));
  const model = await startScriptedModel();
  // A title's request quotes the prompt, and so would start that prompt's script again.
  const usual = { GADGET_HOME: join(folder, "home"), GADGET_AUTO_TITLES: "off" };
  return [folder, await getPort(), model, { ...cleanEnvironment(), ...usual, ...env }];
}

/** A developer's own settings must not point a test at their real data. */
function cleanEnvironment(): NodeJS.ProcessEnv {
  const isOurs = (name: string): boolean => /^(GADGET|OPENAI|OLLAMA)_/.test(name) && name !== "GADGET_CACHE_DIR";
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !isOurs(name)));
}
