import { z } from "zod";
import { newChatSessionSchema } from "./chat-sessions.ts";
import { checkResultSchema } from "./checks.ts";
import { idSchema, listOf, nameSchema, timeSchema } from "./common.ts";
import type { IRoute } from "./route.ts";
import { promptSchema, turnStatusSchema } from "./turns.ts";

const timingSchema = z.object({ cron: z.string().max(200), timeZone: z.string().max(100) });
export type ITiming = z.infer<typeof timingSchema>;

/** Tidied, and put into words. */
const describedTimingSchema = timingSchema.extend({ description: z.string() });
export type IDescribedTiming = z.infer<typeof describedTimingSchema>;

const webhookTriggerSchema = z.object({ kind: z.literal("webhook") });

const settingsSchema = newChatSessionSchema.pick({ providerId: true, selectedModel: true, mode: true }).extend({
  name: nameSchema,
  prompt: promptSchema,
  trigger: z.discriminatedUnion("kind", [timingSchema.extend({ kind: z.literal("cron") }), webhookTriggerSchema]),
  isPaused: z.boolean(),
});

const newScheduleSchema = settingsSchema.partial({ isPaused: true });
export type INewSchedule = z.infer<typeof newScheduleSchema>;

const scheduleChangesSchema = settingsSchema.partial();
export type IScheduleChanges = z.infer<typeof scheduleChangesSchema>;

const runSchema = z.object({
  _id: idSchema,
  createdAt: timeSchema,
  cause: z.enum(["cron", "webhook", "manual"]),
  /** The time that a cron run stands for. After downtime, the first one that was missed. */
  dueAt: timeSchema.optional(),
  /** What a webhook's sender called the event. */
  event: z.string().optional(),
  /** Once it has started, its turn's status, until its chat session is `deleted`. */
  status: z.enum(["starting", "skipped", "notStarted", ...turnStatusSchema.options, "deleted"]),
  /** Why it was skipped, did not start, or failed. */
  reason: z.string().optional(),
  session: idSchema.optional(),
  turn: idSchema.optional(),
  /** For a skipped run: the chat session of a run that was still open. */
  blockedBy: idSchema.optional(),
  check: checkResultSchema.optional(),
});
export type IScheduleRun = z.infer<typeof runSchema>;

const scheduleSchema = settingsSchema.extend({
  _id: idSchema,
  createdAt: timeSchema,
  project: idSchema,
  trigger: z.discriminatedUnion("kind", [
    describedTimingSchema.extend({ kind: z.literal("cron") }),
    webhookTriggerSchema.extend({ url: z.string() }),
  ]),
  /** Null for a webhook, and while paused. */
  nextAt: timeSchema.nullable(),
});
export type ISchedule = z.infer<typeof scheduleSchema>;

/** `secret` is there only in the answer to the request that made it. */
const savedScheduleSchema = scheduleSchema.extend({ secret: z.string().optional() });
export type ISavedSchedule = z.infer<typeof savedScheduleSchema>;

const listedScheduleSchema = scheduleSchema.extend({ lastRun: runSchema.nullable() });
export type IListedSchedule = z.infer<typeof listedScheduleSchema>;

const receiptSchema = z.object({
  outcome: z.enum(["accepted", "repeated", "ping"]),
  message: z.string(),
});
export type IWebhookReceipt = z.infer<typeof receiptSchema>;

export const scheduleRoutes = {
  listSchedules: { method: "GET", path: "/projects/:id/schedules", response: listOf(listedScheduleSchema) },
  createSchedule: {
    method: "POST",
    path: "/projects/:id/schedules",
    body: newScheduleSchema,
    response: savedScheduleSchema,
  },
  updateSchedule: {
    method: "PATCH",
    path: "/schedules/:id",
    body: scheduleChangesSchema,
    response: savedScheduleSchema,
  },
  /** The chat sessions of its runs stay. */
  deleteSchedule: { method: "DELETE", path: "/schedules/:id" },
  replaceWebhookSecret: { method: "POST", path: "/schedules/:id/secret", response: savedScheduleSchema },
  /** The newest 50, newest first. */
  listScheduleRuns: { method: "GET", path: "/schedules/:id/runs", response: listOf(runSchema) },
  runSchedule: { method: "POST", path: "/schedules/:id/runs", response: runSchema },
  previewCron: {
    method: "GET",
    path: "/cron-preview",
    query: timingSchema,
    response: describedTimingSchema.extend({ times: z.array(timeSchema) }),
  },
  /** The body's signature stands in for a sign-in. */
  receiveWebhook: { method: "POST", path: "/webhooks/:id", access: "public", isUpload: true, response: receiptSchema },
} as const satisfies Record<string, IRoute>;
