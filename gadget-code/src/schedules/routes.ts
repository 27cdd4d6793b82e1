import type { ISavedSchedule } from "@gadget/api";
import type { Request } from "express";
import { serverUrlOf } from "../deployment/server-url.ts";
import type { Handlers } from "../http/handlers.ts";
import { wholeList } from "../paging.ts";
import { describeTiming, timesAfter } from "./cron.ts";
import type { RunHistory } from "./run-history.ts";
import { toSchedule } from "./schedule-model.ts";
import type { Scheduler } from "./scheduler.ts";
import type { ISaved, Schedules } from "./schedules.ts";
import type { Webhooks } from "./webhooks.ts";

const PREVIEWED_TIMES = 3;

type Names =
  | "listSchedules"
  | "createSchedule"
  | "updateSchedule"
  | "deleteSchedule"
  | "replaceWebhookSecret"
  | "listScheduleRuns"
  | "runSchedule"
  | "previewCron"
  | "receiveWebhook";

export function scheduleRoutes(
  schedules: Schedules,
  scheduler: Scheduler,
  history: RunHistory,
  webhooks: Webhooks,
): Handlers<Names> {
  return {
    async listSchedules({ user, id, request }) {
      const listed = (await schedules.list(user._id, id)).map(async (schedule) => {
        const [lastRun = null] = await history.of(schedule._id, 1);
        return { ...toSchedule(schedule, serverUrlOf(request)), lastRun };
      });
      return wholeList(await Promise.all(listed));
    },
    createSchedule: async ({ user, id, body, request }) =>
      toSaved(await schedules.create(user._id, id, body, new Date()), request),
    updateSchedule: async ({ user, id, body, request }) =>
      toSaved(await schedules.update(user._id, id, body, new Date()), request),
    deleteSchedule: ({ user, id }) => schedules.delete(user._id, id),
    replaceWebhookSecret: async ({ user, id, request }) =>
      toSaved(await schedules.replaceSecret(user._id, id), request),
    async listScheduleRuns({ user, id }) {
      await schedules.own(user._id, id);
      return wholeList(await history.of(id));
    },
    runSchedule: async ({ user, id }) =>
      history.describe(await scheduler.runNow(await schedules.own(user._id, id), new Date())),
    async previewCron({ query }) {
      const now = new Date();
      const timing = await describeTiming(query, now);
      return { ...timing, times: (await timesAfter(timing, now, PREVIEWED_TIMES)).map((time) => time.toISOString()) };
    },
    receiveWebhook: ({ id, request }) =>
      webhooks.receive(id, request.headers, request.body ?? Buffer.alloc(0), new Date()),
  };
}

function toSaved({ schedule, secret }: ISaved, request: Request): ISavedSchedule {
  return { ...toSchedule(schedule, serverUrlOf(request)), secret };
}
