import { existsSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { call, DONE, type IScriptedModel, startScriptedModel } from "@gadget/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createInstallation, type Installation, isRunning, PASSWORD } from "./support/installation.ts";

const KEY = "key-that-stays-on-the-server";
const OWNER = { email: "ada@example.com", password: PASSWORD, displayName: "Ada" };
let model: IScriptedModel;
let installation: Installation;

beforeAll(async () => {
  model = await startScriptedModel();
  installation = createInstallation({
    env: {
      OLLAMA_HOST: model.ollamaUrl,
      OPENAI_BASE_URL: model.openaiUrl,
      OPENAI_API_KEY: KEY,
      GADGET_SECRET: "a secret that is long enough",
    },
  });
});

afterAll(async () => {
  await installation.remove();
  await model.close();
});

/** Starts `up` as a terminal would, in a process group of its own. Each drone reports its process as it starts. */
async function startUp() {
  const reporter = join(installation.dir, "reporter.cjs");
  writeFileSync(reporter, 'if (process.send) console.log("drone", JSON.stringify([process.pid, process.env]));');
  const service = await installation.start("up", { detached: true, env: { NODE_OPTIONS: `--require "${reporter}"` } });
  async function drone(index: number) {
    const reports = () => [...service.output().matchAll(/^drone (\[.*\])\n/gm)];
    await expect.poll(() => reports().length).toBeGreaterThan(index);
    const [pid, env] = JSON.parse(reports()[index][1]);
    return { pid, env };
  }
  return { ...service, drone };
}

test("says at once when git is missing", async () => {
  expect(await installation.refusal(["up", "--port", "0"], { env: { PATH: installation.dir } })).toContain(
    "Install git",
  );
});

test("takes a first run from the link to a model and a drone, keeps the drone running, and ends all on Ctrl-C", async () => {
  const service = await startUp();
  await expect.poll(service.output).toContain(`Found Ollama at ${model.ollamaUrl}`);
  const { token } = await service.api().createOwner({ body: { ...OWNER, setupToken: await service.setupToken() } });
  const api = service.api(token);
  expect((await api.listProviderOffers()).items.map(({ apiType }) => apiType)).toEqual(["ollama", "openai"]);
  const provider = await api.acceptProviderOffer({ body: { apiType: "ollama" } });
  expect((await api.listProviders()).items).toEqual([provider]);

  const first = await service.drone(0);
  expect(Object.keys(first.env).filter((name) => /^(GADGET_SECRET|OPENAI_API_KEY)$/.test(name))).toEqual([]);
  await expect.poll(async () => (await api.listDrones()).items).toMatchObject([{ status: "available" }]);
  expect(await installation.json("drone", "ls")).toMatchObject([{ name: hostname(), email: OWNER.email }]);

  process.kill(first.pid, "SIGKILL");
  const second = await service.drone(1);
  expect(second.env.GADGET_DRONE_TOKEN).not.toBe(first.env.GADGET_DRONE_TOKEN);
  await expect.poll(async () => (await api.listDrones()).items).toMatchObject([{ status: "available" }]);

  process.kill(-service.pid, "SIGINT");
  expect(await service.ended).toBe(0);
  expect(await isRunning(second.pid)).toBe(false);
  await expect.poll(() => isRunning(installation.mongodPid())).toBe(false);
  expect(service.output()).not.toContain("MongoDB has stopped");
});

test("lets a running command finish after Ctrl-C, until a second one", async () => {
  const service = await startUp();
  const api = service.api((await service.signIn(OWNER.email)).token);
  await expect.poll(async () => (await api.listDrones()).items).toMatchObject([{ status: "available" }]);
  const project = await api.createProject({ body: { name: "Sample" } });
  const [provider] = (await api.listProviders()).items;
  const session = await api.createChatSession({
    body: { projectId: project._id, providerId: provider._id, selectedModel: "scripted", mode: "build" },
  });
  const [started, finished] = ["started", "finished"].map((name) =>
    join(installation.home, "drone", "checkouts", session._id, name),
  );
  const { prompt } = model.script([call("shell", { command: "touch started; sleep 25; touch finished" }), DONE]);
  await api.createTurn({ id: session._id, body: { prompt } });
  await expect.poll(() => existsSync(started)).toBe(true);

  process.kill(-service.pid, "SIGINT");
  await expect.poll(service.output).toContain("Letting running commands finish");
  const pressing = setInterval(() => service.stop("SIGINT"), 200);
  expect(await service.ended.finally(() => clearInterval(pressing))).toBe(0);
  expect(existsSync(finished)).toBe(false);
});

test("prints no link the second time, and takes its drone with it even when killed", async () => {
  const service = await startUp();
  const api = service.api((await service.signIn(OWNER.email)).token);
  const { pid } = await service.drone(0);
  await expect.poll(async () => (await api.listDrones()).items).toMatchObject([{ status: "available" }]);
  expect(service.output()).not.toContain("/setup#");
  await service.stop("SIGKILL");
  await expect.poll(() => isRunning(pid)).toBe(false);
});
