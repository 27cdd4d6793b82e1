import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { get } from "node:http";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { type Files, until } from "@gadget/testkit";
import { rgPath } from "@vscode/ripgrep";
import getPort from "get-port";
import type { IPeerPrograms } from "../peer-programs.ts";
import type { IChat, IContender } from "./contender.ts";
import { createPeerHome, type IPeerHome } from "./peer-home.ts";

/** Each would make it wait for a network that the benchmark does not have. */
const SWITCHED_OFF = [
  "AUTOUPDATE",
  "MODELS_FETCH",
  "LSP_DOWNLOAD",
  "DEFAULT_PLUGINS",
  "CLAUDE_CODE",
  "EXTERNAL_SKILLS",
];

export async function startOpencode(programs: IPeerPrograms, files: Files): Promise<IContender> {
  const home = await createPeerHome(files, [dirname(rgPath)]);
  await configure(home);
  const port = await getPort();
  const url = `http://127.0.0.1:${port}`;
  const switches = Object.fromEntries(SWITCHED_OFF.map((name) => [`OPENCODE_DISABLE_${name}`, "1"]));
  const child = spawn(programs.opencode, ["serve", "--hostname", "127.0.0.1", "--port", String(port)], {
    cwd: home.repository,
    env: { ...home.env, ...switches, OPENCODE_PURE: "1", npm_config_offline: "true" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  let printed = "";
  child.stdout.on("data", (chunk) => {
    printed += chunk;
  });
  await until("opencode to listen", () => printed.includes(url));

  const ends = new EventEmitter().setMaxListeners(0);
  const texts = new Map<string, string>();
  const [events] = await once(get(`${url}/event`), "response");
  createInterface(events)
    .on("error", () => undefined)
    .on("line", (line) => {
      if (!line.startsWith("data:")) return;
      const { type, properties } = JSON.parse(line.slice("data:".length));
      const { sessionID, delta } = properties ?? {};
      if (type === "message.part.delta") texts.set(sessionID, (texts.get(sessionID) ?? "") + delta);
      if (type === "session.idle") ends.emit(sessionID);
    });

  async function post(path: string, body: object): Promise<{ id: string }> {
    const headers = { "content-type": "application/json" };
    const response = await fetch(url + path, { method: "POST", headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`opencode answered ${path} with ${response.status}.`);
    return (await response.json()) as { id: string };
  }

  async function newChat(): Promise<IChat> {
    const { id } = await post("/session", { title: "Benchmark" });
    return {
      async ask(text) {
        texts.delete(id);
        await Promise.all([once(ends, id), post(`/session/${id}/message`, { parts: [{ type: "text", text }] })]);
        return texts.get(id) ?? "";
      },
      readFile: home.readFile,
      page: { url: `${url}/${Buffer.from(home.repository).toString("base64url")}/session/${id}`, headers: {} },
    };
  }

  const inRepository = (path: string): string => join(home.repository, path);
  return {
    model: home.model,
    tools: {
      read: (path) => ["read", { filePath: inRepository(path) }],
      edit: (path, oldString, newString) => ["edit", { filePath: inRepository(path), oldString, newString }],
      shell: (command) => ["bash", { command, description: "Benchmark" }],
    },
    hasParallelChats: true,
    workerPid: Number(child.pid),
    otherPids: [],
    newChat,
    async close() {
      child.kill("SIGKILL");
      await once(child, "exit");
      await home.remove();
    },
  };
}

async function configure({ model, writeSettings }: IPeerHome): Promise<void> {
  const scripted = { tool_call: true, limit: { context: 1_000_000, output: 32_000 } };
  const options = { baseURL: model.openaiUrl, apiKey: "none" };
  await writeSettings(".config/opencode/opencode.json", {
    provider: { local: { npm: "@ai-sdk/openai-compatible", options, models: { scripted } } },
    enabled_providers: ["local"],
    model: "local/scripted",
    permission: { edit: "allow", bash: "allow" },
    ...{ autoupdate: false, share: "disabled", lsp: false, formatter: false },
  });
  // With these two it takes its plugin package for installed.
  const packages = { "": { dependencies: { "@opencode-ai/plugin": "*" } } };
  await writeSettings(".config/opencode/package-lock.json", { packages });
  await writeSettings(".config/opencode/node_modules/.package-lock.json", {});
}
