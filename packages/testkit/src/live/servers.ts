import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { ApiType } from "@gadget/api";
import { findOnPath, installFromConda } from "@gadget/programs";
import { execa } from "execa";
import getPort from "get-port";
import { GO_TEMPLATE, PLAIN_GO_TEMPLATE } from "./chat-templates.ts";
import { buildRecitingModel, type Speeches } from "./reciting-model.ts";

const MODEL_FILE = "reciter.gguf";
const POLL_MS = 100;

export interface ILiveServer {
  apiType: ApiType;
  baseUrl: string;
  model: string;
  close(): Promise<void>;
}

interface IServerOptions {
  /** The server then refuses a request that offers tools. */
  refusesTools?: boolean;
}

interface ILaunch {
  program: string;
  args: string[];
  env?: Record<string, string>;
  /** Answers 200 once the server is ready. */
  readyUrl: string;
  speeches: Speeches;
}

interface IRunningServer {
  /** Runs the same program again, as a client of the server. */
  run(args: string[]): Promise<unknown>;
  home: string;
  close(): Promise<void>;
}

/** A real Ollama that serves the reciting model. */
export async function startOllama(speeches: Speeches, { refusesTools }: IServerOptions = {}): Promise<ILiveServer> {
  const program = await findProgram("ollama", "ollama=*=cpu*");
  const baseUrl = `http://127.0.0.1:${await getPort()}`;
  const env = { OLLAMA_HOST: baseUrl, OLLAMA_NO_CLOUD: "1" };
  const { run, home, close } = await launch({ program, args: ["serve"], env, readyUrl: baseUrl, speeches });
  const model = "reciter:latest";
  try {
    const template = refusesTools ? PLAIN_GO_TEMPLATE : GO_TEMPLATE;
    const modelfile = [`FROM ./${MODEL_FILE}`, `TEMPLATE """${template}"""`, "PARAMETER num_thread 1"];
    await writeFile(join(home, "Modelfile"), modelfile.join("\n"));
    await run(["create", model]);
  } catch (error) {
    await close();
    throw error;
  }
  return { apiType: "ollama", baseUrl, model, close };
}

/** A real llama.cpp server that serves the reciting model. */
export async function startLlamaServer(
  speeches: Speeches,
  window: number,
  { refusesTools }: IServerOptions = {},
): Promise<ILiveServer> {
  const program = await findProgram("llama-server", "llama.cpp=*=cpu*");
  const port = await getPort();
  const origin = `http://127.0.0.1:${port}`;
  const model = "reciter";
  const options = { model: MODEL_FILE, alias: model, host: "127.0.0.1", port, "ctx-size": window, threads: 1 };
  const templating = refusesTools ? ["--no-jinja", "--chat-template", "chatml"] : ["--jinja"];
  const args = [...templating, ...Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)])];
  const { close } = await launch({ program, args, readyUrl: `${origin}/health`, speeches });
  return { apiType: "openai", baseUrl: `${origin}/v1`, model, close };
}

async function findProgram(program: string, spec: string): Promise<string> {
  const path = (await findOnPath(program)) ?? (await installFromConda({ spec, program, onProgress: console.error }));
  if (!path) throw new Error(`${program} is not on PATH. Install it, or install micromamba so that the tests can.`);
  return path;
}

/** The server gets a home and an environment of its own, so it never sees the person's models or settings. */
async function launch({ program, args, env, readyUrl, speeches }: ILaunch): Promise<IRunningServer> {
  const home = await mkdtemp(join(tmpdir(), "gadget-live-"));
  await writeFile(join(home, MODEL_FILE), buildRecitingModel(speeches));
  const run = execa({
    cwd: home,
    env: { PATH: process.env.PATH, HOME: home, ...env },
    extendEnv: false,
    stdin: "ignore",
  });
  const server = run(program, args, { reject: false });
  let hasEnded = false;
  const ended = server.finally(() => {
    hasEnded = true;
  });
  const close = async (): Promise<void> => {
    server.kill();
    await ended;
    await rm(home, { recursive: true, force: true });
  };

  while (!(await fetch(readyUrl).catch(() => undefined))?.ok) {
    if (hasEnded) {
      await close();
      throw new Error(`${program} ended before it was ready:\n${(await ended).stderr.slice(-2000)}`);
    }
    await sleep(POLL_MS);
  }
  return { run: (clientArgs) => run(program, clientArgs), home, close };
}
