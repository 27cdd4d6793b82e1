import { randomBytes } from "node:crypto";
import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type ApiClient, createApiClient, type IAiProvider, type INewChatSession } from "@gadget/api";
import { execa } from "execa";
import getPort from "get-port";
import { until } from "../processes.ts";
import { createRepository } from "../repositories.ts";
import { startScriptedModel } from "../scripted-model/scripted-model.ts";
import { BareStack, WEB_PROGRAM } from "../stack.ts";
import { DEMO_PROMPT, demoSteps } from "./demo-script.ts";
import { SAMPLE_FILES } from "./sample-repository.ts";

const MODEL = "scripted-demo";

/** Takes what must be undone at the end, in the order that it was done. */
export type Defer = (undo: () => Promise<unknown>) => void;

export interface IDemoStack {
  url: string;
  credentials: { email: string; password: string };
  api: ApiClient;
  newSession: INewChatSession;
}

/** A real service and drone in a scratch folder, with one user, the sample project and the scripted model. */
export async function startDemoStack(wordGapMs: number, defer: Defer): Promise<IDemoStack> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), "gadget-demo-")));
  defer(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  const model = await startScriptedModel({ models: [MODEL] });
  defer(model.close);
  model.script(demoSteps(wordGapMs), DEMO_PROMPT);

  const ownData = { GADGET_HOME: join(folder, "home"), GADGET_MONGODB_URL: undefined, GADGET_REDIS_URL: undefined };
  const stack = new BareStack(folder, await getPort(), model, { ...process.env, ...ownData });
  const credentials = { email: "demo@example.com", password: randomBytes(6).toString("hex") };
  // Before the service, and with its progress shown: the first command on a machine installs MongoDB.
  await execa(process.execPath, [WEB_PROGRAM, "user", "add", credentials.email, credentials.password, "Demo"], {
    env: stack.env,
    stderr: "inherit",
  }).catch(() => Promise.reject(new Error("Its account could not be created.")));
  const starting = stack.startWeb();
  defer(() => stack.close());
  await starting;

  const { token } = await createApiClient({ serverUrl: stack.url, fetch }).signIn({ body: credentials });
  const api = createApiClient({ serverUrl: stack.url, fetch, token });
  const drone = stack.launchDrone((await api.createDroneToken()).token, "demo-drone");
  const added = await stack.cli("provider", "add", "Scripted demo", "openai", model.openaiUrl, "--json");
  const provider: IAiProvider = JSON.parse(added);
  // Made-up figures, so that the Usage page has a cost and a budget to show.
  await stack.cli("provider", "model", provider._id, MODEL, "--input-price", "3", "--output-price", "15");
  await stack.cli("budget", "set", credentials.email, "--dollars", "20");
  const { _id: droneId } = await until("the drone", async () => {
    if (drone.child.exitCode !== null) throw new Error(`The drone stopped:\n${drone.output()}`);
    return (await api.listDrones()).items[0];
  });

  const gitUrl = join(folder, "corner-shop");
  await createRepository(gitUrl, SAMPLE_FILES);
  const project = await api.createProject({ body: { name: "Corner shop", gitUrl, droneId } });
  const newSession: INewChatSession = {
    name: "Demo: scripted replies, real drone",
    projectId: project._id,
    providerId: provider._id,
    selectedModel: MODEL,
    mode: "build",
    approvals: "auto",
  };
  return { url: stack.url, credentials, api, newSession };
}
