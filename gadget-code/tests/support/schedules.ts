import { createHmac } from "node:crypto";
import { DONE, until } from "@gadget/testkit";
import { Server } from "socket.io";
import { onTestFinished } from "vitest";
import { createFeatures } from "../../src/features.ts";
import { NO_OFFERS } from "../../src/providers/offers.ts";
import { servicesOf } from "./services.ts";
import { openDatabaseOf } from "./shared-stack.ts";

export const WEBHOOK = { trigger: { kind: "webhook" } };
export const cron = (cron, timeZone = "UTC") => ({ trigger: { kind: "cron", cron, timeZone } });

/** A project's schedules, with a web node in this process whose sweeps take their time from the test. */
export async function scheduleBench(stack) {
  const connection = await openDatabaseOf(stack);
  const services = await servicesOf(stack.env, connection);
  const project = await stack.addProject({ "private.txt": "The repository's own words." });
  const { scheduler } = createFeatures(new Server(), { ...services, offers: NO_OFFERS });
  const runsOf = async ({ _id }) => (await stack.api.listScheduleRuns({ id: _id })).items;

  /** It lasts for one test. With `dueAt`, it is first due then, whatever the real time. */
  async function add(fields, { steps = [DONE], dueAt, api = stack.api, projectId = project._id } = {}) {
    const { prompt, requests } = stack.model.script(steps);
    const model = { providerId: stack.provider._id, selectedModel: "scripted" };
    const body = { name: "Nightly", prompt, mode: "build", ...model, ...fields, ...(dueAt && { isPaused: true }) };
    const schedule = await api.createSchedule({ id: projectId, body });
    const stored = connection.collection("schedules");
    if (dueAt) await stored.updateOne({ _id: schedule._id }, { $set: { isPaused: false, nextAt: new Date(dueAt) } });
    onTestFinished(() => stored.deleteOne({ _id: schedule._id }));
    return { ...schedule, requests };
  }

  const settledRunsOf = (schedule) =>
    until("the runs' ends", async () => {
      const runs = await runsOf(schedule);
      return runs.every(({ status }) => !["starting", "queued", "processing"].includes(status)) && runs;
    });

  return { connection, services, project, add, runsOf, settledRunsOf, sweep: (at) => scheduler.sweep(new Date(at)) };
}

export async function deliver({ trigger, secret }, body, headers = {}) {
  const signature = `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;
  const response = await fetch(trigger.url, {
    method: "POST",
    body,
    headers: { "x-hub-signature-256": signature, ...headers },
  });
  return { status: response.status, ...(await response.json()) };
}
