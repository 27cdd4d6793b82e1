import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createApiClient, isOpenStatus } from "@gadget/api";
import { expect, onTestFinished, test } from "vitest";
import { until } from "../src/processes.ts";

const DEMO = fileURLToPath(new URL("../src/demo/demo.ts", import.meta.url));

test("the demo's link shows a real fix, labelled as scripted, and Ctrl-C leaves nothing behind", async () => {
  const scratch = await mkdtemp(join(tmpdir(), "demo-"));
  const env = { ...process.env, TMPDIR: scratch, GADGET_MONGODB_URL: "not the demo's to use" };
  // In a group of its own, so that the signal reaches every process, as it does from a terminal.
  const demo = spawn(process.execPath, ["--import", "tsx", DEMO, "--no-pauses"], {
    env,
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(demo, "exit");
  const pressCtrlC = () => process.kill(-demo.pid, "SIGINT");
  onTestFinished(async () => {
    if (demo.exitCode === null) pressCtrlC();
    await exited;
    await rm(scratch, { recursive: true, force: true });
  });
  let output = "";
  demo.stdout.on("data", (text) => {
    output += text;
  });

  const [, link, password] = await until("the link", () => /^ +(http\S+)$.*password (\S+)\n/ms.exec(output));
  expect((await fetch(new URL("/", link))).status).toBe(404);
  const { headers } = await fetch(link, { redirect: "manual" });
  const [, serverUrl, id] = /^(.*)\/projects\/\w+\/chat-session\/(\w+)$/.exec(headers.get("location"));
  const [cookie] = headers.get("set-cookie").split(";");
  const api = createApiClient({
    serverUrl,
    fetch: (url, init) => fetch(url, { ...init, headers: { ...init.headers, cookie } }),
  });
  await api.signIn({ body: { email: "demo@example.com", password } });

  const { _id } = await until("the turn's end", async () =>
    (await api.listTurns({ id })).items.find(({ status }) => !isOpenStatus(status)),
  );
  const turn = await api.getTurn({ id: _id });
  expect(turn.toolCalls).toMatchObject([
    { name: "shell", response: expect.stringContaining("fail 1") },
    { name: "read" },
    { name: "read" },
    { name: "edit" },
    { name: "shell", response: expect.stringContaining("fail 0") },
  ]);
  expect(turn.response).toContain("All four tests pass");
  const [provider] = (await api.listProviders()).items;
  const labels = [provider.name, turn.llm, (await api.getChatSession({ id })).name, turn.response.split("\n")[0]];
  for (const label of labels) expect(label).toMatch(/scripted/i);

  pressCtrlC();
  expect(await exited).toEqual([0, null]);
  expect((await readdir(scratch)).filter((name) => name.startsWith("gadget"))).toEqual([]);
  await expect(api.getAuthStatus()).rejects.toThrow(/cannot be reached/);
});
