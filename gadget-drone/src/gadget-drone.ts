#!/usr/bin/env node
// Wires the drone's parts together, once, and runs it until it is told to stop.
import { randomUUID } from "node:crypto";
import { mkdir } from "node:fs/promises";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DRONE_PROTOCOL_VERSION, GadgetError, messageOf } from "@gadget/api";
import { lockWorkspace } from "./home/folder-lock.ts";
import { loadInstanceId } from "./home/identity.ts";
import { sendable } from "./link/answer-size.ts";
import { Heartbeat } from "./link/heartbeat.ts";
import { createModelLinks } from "./link/model-links.ts";
import { keepOffering, openOwnModels } from "./link/own-models.ts";
import { ServiceHttp } from "./link/service-http.ts";
import { ServiceSocket } from "./link/service-socket.ts";
import { Streams } from "./link/streams.ts";
import { Journals } from "./log/journals.ts";
import { type IDroneOptions, readOptions } from "./options.ts";
import { servePreview } from "./previews/serve-preview.ts";
import { Reporter } from "./reporter.ts";
import { endLeftoverProcesses } from "./sandbox/host-runner.ts";
import { openSandboxes } from "./sandbox/sandboxes.ts";
import { shippingStreams } from "./shipping/requests.ts";
import { Terminals } from "./terminals/terminals.ts";
import { OpenCheckouts } from "./work/open-checkouts.ts";
import { OutsideEdits } from "./work/outside-edits.ts";
import { createRequestHandler } from "./work/requests.ts";
import { Tidier } from "./work/tidier.ts";
import { Worker } from "./work/worker.ts";
import { openWorkspace, processDirOf } from "./workspace/workspace.ts";

/** npx and pnpm pass a Ctrl-C on again, which must not count as the second one that cuts a drain short. */
const SIGNAL_ECHO_MS = 300;

async function runDrone(
  { serverUrl, tls, folder, name, slots, token, version, isTrusted, ollama }: IDroneOptions,
  reporter: Reporter,
): Promise<void> {
  const stopRequested = whenAskedToStop();
  const root = await enter(folder);
  const instanceId = await loadInstanceId(join(root, ".gadget", "drone.json"));
  const journals = await Journals.open(join(root, ".gadget", "journals"));
  const http = new ServiceHttp(serverUrl, token, tls);
  const workspace = await openWorkspace(root, http);
  for (const { sessionId } of (await workspace.holdings()).checkouts) {
    await endLeftoverProcesses(processDirOf(root, sessionId));
  }

  const sandboxes = await openSandboxes({ workspace: root, isTrusted, onProgress: (text) => reporter.line(text) });
  const { isolation, problem: isolationProblem } = sandboxes;
  if (isolationProblem)
    reporter.line(
      `${isolationProblem} Until then every command asks. To trust this machine instead, use --no-sandbox.`,
    );

  const machine = {
    isolation,
    isolationProblem,
    hostname: hostname(),
    platform: `${process.platform}-${process.arch}`,
    version,
  };
  const hello = { token, protocol: DRONE_PROTOCOL_VERSION, instanceId, bootId: randomUUID(), name, slots, ...machine };
  const socket = new ServiceSocket(serverUrl, hello, reporter, tls);
  const heartbeat = new Heartbeat(socket, reporter);
  const checkouts = new OpenCheckouts(workspace, sandboxes);
  const tidier = new Tidier({ socket, workspace, checkouts, journals, reporter });
  const ownModels = ollama && openOwnModels(ollama);
  const connect = createModelLinks(serverUrl, tls, ownModels);
  const worker = new Worker({ connect, socket, http, journals, heartbeat, checkouts, isolation, reporter }, () =>
    tidier.soon(),
  );
  const outsideEdits = new OutsideEdits(socket, reporter);
  const terminals = new Terminals(checkouts, outsideEdits);
  const streams = new Streams(socket, {
    ...shippingStreams(checkouts),
    preview: servePreview(checkouts, isolation),
    terminal: ({ checkout, terminalId }, stream) => terminals.attach(checkout, terminalId, stream),
  });
  const answerRequest = createRequestHandler(workspace, checkouts, streams, terminals);

  checkouts.news.on("change", (news) => void socket.send("checkoutChanged", news).catch(() => undefined));
  checkouts.news.on("touch", (place) => outsideEdits.saveSoon(place));
  checkouts.news.on("problem", (text) => reporter.line(text));
  socket.on("processWorkOrder", (order) => worker.accept(order));
  socket.on("request", async (request, acknowledge) => acknowledge(sendable(await answerRequest(request))));
  heartbeat.start(worker);
  tidier.start();
  keepOffering(ownModels, socket, reporter);
  socket.connect();

  const refusal = await Promise.race([socket.refused, stopRequested]);
  if (!refusal) await Promise.race([worker.drain(), sleep(SIGNAL_ECHO_MS).then(whenSignalled)]);
  socket.close();
  await checkouts.endAllProcesses();
  if (refusal) throw refusal;
}

/** Makes the workspace the working directory, locks it, and returns its real path. */
async function enter(folder: string): Promise<string> {
  try {
    await mkdir(join(folder, ".gadget"), { recursive: true, mode: 0o700 });
    process.chdir(folder);
    await lockWorkspace(folder);
    return process.cwd();
  } catch (error) {
    if (error instanceof GadgetError) throw error;
    throw new GadgetError(
      "invalid",
      `Cannot use ${folder} (${messageOf(error)}). Give a --workspace that you can write to.`,
    );
  }
}

function whenSignalled(): Promise<undefined> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => resolve(undefined));
  });
}

/** `gadget-code up` holds a channel to its drone, which closes when it stops or dies. */
function whenAskedToStop(): Promise<undefined> {
  if (process.connected === false) return Promise.resolve(undefined);
  return Promise.race([
    whenSignalled(),
    new Promise<undefined>((resolve) => process.once("disconnect", () => resolve(undefined))),
  ]);
}

const reporter = new Reporter();
try {
  await runDrone(readOptions(process.argv, process.env), reporter);
  process.exit(0);
} catch (error) {
  reporter.line(messageOf(error));
  process.exit(1);
}
