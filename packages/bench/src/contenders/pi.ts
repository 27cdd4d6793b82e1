import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { createInterface } from "node:readline";
import type { Files } from "@gadget/testkit";
import type { IPeerPrograms } from "../peer-programs.ts";
import type { IContender } from "./contender.ts";
import { createPeerHome } from "./peer-home.ts";

export async function startPi(programs: IPeerPrograms, files: Files): Promise<IContender> {
  const home = await createPeerHome(files, []);
  const models = [{ id: "scripted", contextWindow: 1_000_000, maxTokens: 32_000 }];
  const local = { baseUrl: home.model.openaiUrl, api: "openai-completions", apiKey: "none", models };
  await home.writeSettings(".pi/agent/models.json", { providers: { local } });
  await home.writeSettings(".pi/agent/settings.json", { enableAnalytics: false });
  const child = spawn(
    programs.node,
    [programs.pi, ..."--mode rpc --offline --provider local --model scripted".split(" ")],
    {
      cwd: home.repository,
      env: { ...home.env, PI_OFFLINE: "1", PI_SKIP_VERSION_CHECK: "1" },
      stdio: ["pipe", "pipe", "inherit"],
    },
  );
  const messages = new EventEmitter();
  let text = "";
  createInterface(child.stdout).on("line", (line) => {
    const { type, assistantMessageEvent: piece } = JSON.parse(line);
    if (piece?.type === "text_delta") text += piece.delta;
    messages.emit(type);
  });

  async function send(command: object, awaited: string): Promise<string> {
    text = "";
    child.stdin.write(`${JSON.stringify(command)}\n`);
    await once(messages, awaited);
    return text;
  }

  return {
    model: home.model,
    tools: {
      read: (path) => ["read", { path }],
      edit: (path, oldText, newText) => ["edit", { path, edits: [{ oldText, newText }] }],
      shell: (command) => ["bash", { command }],
    },
    hasParallelChats: false,
    workerPid: Number(child.pid),
    otherPids: [],
    async newChat() {
      await send({ type: "new_session" }, "response");
      return { ask: (message) => send({ type: "prompt", message }, "agent_settled"), readFile: home.readFile };
    },
    async close() {
      child.kill("SIGKILL");
      await once(child, "exit");
      await home.remove();
    },
  };
}
