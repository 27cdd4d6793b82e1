// Records all that an installation stores, as sample N. Build first. Add one for a release that has a new format, collection
// or type of event, and never change a sample that was released:
//   npx tsx gadget-code/tests/samples/record.ts N
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { homedir, hostname } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { dayOf } from "@gadget/api";
import { DONE, PASSWORD, startStack, until } from "@gadget/testkit";
import { execa } from "execa";
import { pino } from "pino";
import { readConfig } from "../../src/config.ts";
import { openDatabase } from "../../src/database/database.ts";
import { exportOf, shell } from "../support/exports.ts";
import { answersOf } from "./answers.ts";
import { fill } from "./fill.ts";

const number = Number(process.argv[2]);
assert(number > 0, "Give the sample's number.");
const pathOf = (name, extension) => join(import.meta.dirname, `${name}-${number}.${extension}`);
const secret = "the secret of the stored samples";
const from = dayOf(Date.now());

const stack = await startStack({ env: { GADGET_SECRET: secret } });
const { api, bench, model } = stack;
const { connection, close } = await openDatabase(readConfig(stack.env), { onProgress() {}, logger: pino() });
const closings = [close, () => stack.close()];

/** Kills the drone when only its journal has a command's result, and only its folder has that command's file. */
async function interruptWork() {
  const project = await api.createProject({ body: { name: "Unfinished" } });
  const session = await bench.addSession(project, { droneId: stack.drone._id });
  const send = (prompt) => api.createTurn({ id: session._id, body: { prompt } });
  const command = "until [ -e go ]; do sleep 0.1; done; echo once >> runs.txt; echo It ran.";
  const running = await send(model.script([shell(command), DONE], "Under way.").prompt);
  const waiting = await send("Still waiting.");
  await bench.event(running._id, ({ type }) => type === "toolStarted");
  await stack.web.stop();
  await writeFile(join(stack.drone.folder, "checkouts", session._id, "go"), "");
  const journal = join(stack.drone.folder, ".gadget", "journals", `${running._id}.jsonl`);
  await until("the result", async () => (await readFile(journal, "utf8")).includes('unshippedFiles":2'));
  await stack.drone.stop("SIGKILL");
  return { runningTurnId: running._id, waitingTurnId: waiting._id };
}

async function forgetMachine() {
  const change = (name, filter, update) => connection.collection(name).updateMany(filter, update);
  await change("drones", {}, { $set: { hostname: "sample" }, $unset: { isolationProblem: true } });
  await change("audit", { actor: /^cli:/ }, { $set: { actor: "cli:sample" } });
  // So that whoever opens the sample reaches nothing by accident.
  await change("providers", {}, { $set: { baseUrl: "http://model.invalid" } });
  await change("channels", {}, { $set: { apiUrl: "http://chat.invalid" } });
}

function refuseTraces(name, bytes) {
  for (const trace of [`${homedir()}/`, process.cwd(), JSON.stringify(hostname())]) {
    const at = bytes.indexOf(trace);
    assert(at < 0, `The ${name} names this machine: ${bytes.subarray(Math.max(0, at - 80), at + 120)}`);
  }
}

try {
  const { project, session, apiToken, hook } = await fill(stack, (closing) => closings.unshift(closing));
  await until("every vector", async () => !(await connection.collection("passages").findOne({ vector: null })));
  const asked = { projectId: project._id, days: { from, to: dayOf(Date.now()) } };
  const answers = await answersOf(api, asked);
  const exported = await exportOf(api, session);
  const unfinished = await interruptWork();
  await forgetMachine();

  const credentials = { secret, email: stack.user.email, password: PASSWORD, apiToken, droneToken: stack.droneToken };
  const sample = { credentials, hook, asked, richSessionId: session._id, ...unfinished, answers };
  const packing = ["-c", "--owner=0", "--group=0", "--numeric-owner", "-C", stack.drone.folder, "."];
  const folder = Buffer.from((await execa("tar", packing, { encoding: "buffer", stripFinalNewline: false })).stdout);
  await stack.cli("backup", join(stack.folder, "backup"), "--with-secret");
  const backup = await readFile(join(stack.folder, "backup"));

  refuseTraces("backup", gunzipSync(backup.subarray(backup.indexOf("\n") + 1)));
  refuseTraces("drone's folder", folder);
  refuseTraces("text", Buffer.from(exported + JSON.stringify(sample)));
  await writeFile(pathOf("installation", "backup"), backup);
  await writeFile(pathOf("installation", "json"), `${JSON.stringify(sample)}\n`);
  await writeFile(pathOf("drone-folder", "tar.gz"), gzipSync(folder));
  await writeFile(pathOf("chat-session", "export"), exported);
} finally {
  for (const closing of closings) await closing();
}
