import { randomBytes } from "node:crypto";
import { GadgetError, type INewSchedule, type IScheduleChanges, SCHEDULE_LIMITS } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import { newId } from "../ids.ts";
import type { Projects } from "../projects/projects.ts";
import type { Providers } from "../providers/providers.ts";
import type { ISecrets } from "../secrets.ts";
import type { Signals } from "../sockets/signals.ts";
import type { Submissions } from "../turns/submissions.ts";
import { describeTiming, timesAfter } from "./cron.ts";
import { withPayloadNote } from "./payload.ts";
import { runModel } from "./run-model.ts";
import { type IScheduleRecord, type IStoredTrigger, scheduleModel } from "./schedule-model.ts";

export interface ISchedulesParts {
  connection: Connection;
  projects: Projects;
  providers: Providers;
  submissions: Submissions;
  secrets: ISecrets;
  signals: Signals;
}

export interface ISaved {
  schedule: IScheduleRecord;
  /** A webhook's, when it has just been made. */
  secret?: string;
}

interface INewTrigger {
  trigger: IStoredTrigger;
  secret?: string;
}

/** Keeps a person's saved prompts, and when each is next due. */
export class Schedules {
  readonly #schedules: Model<IScheduleRecord>;
  readonly #parts: ISchedulesParts;

  constructor(parts: ISchedulesParts) {
    this.#schedules = scheduleModel(parts.connection);
    this.#parts = parts;
  }

  async own(userId: string, scheduleId: string): Promise<IScheduleRecord> {
    const schedule = await this.#schedules.findOne({ _id: scheduleId, user: userId }).lean();
    if (schedule) return schedule;
    throw new GadgetError("not_found", "You have no schedule with this id. It may have been deleted.");
  }

  async list(userId: string, projectId: string): Promise<IScheduleRecord[]> {
    await this.#parts.projects.own(userId, projectId);
    return this.#schedules.find({ project: projectId }).sort({ name: 1 }).lean();
  }

  async create(userId: string, projectId: string, input: INewSchedule, now: Date): Promise<ISaved> {
    const { projects, providers, signals } = this.#parts;
    await projects.own(userId, projectId);
    const { perProject } = SCHEDULE_LIMITS;
    if ((await this.#schedules.countDocuments({ project: projectId })) >= perProject) {
      throw new GadgetError("conflict", `A project can have ${perProject} schedules. Delete one first.`);
    }
    await providers.findModel(input.providerId, input.selectedModel, userId);
    const { trigger, secret } = await this.#newTrigger(input.trigger, now);
    const settings = { ...input, trigger, isPaused: input.isPaused ?? false };
    this.#checkPrompt(settings);
    const nextAt = await nextTimeOf(settings, now);
    const schedule = { _id: newId(), createdAt: now, user: userId, project: projectId, ...settings, nextAt };
    await this.#schedules.create(schedule);
    signals.changed(userId, { kind: "schedules" });
    return { schedule, secret };
  }

  async update(userId: string, scheduleId: string, changes: IScheduleChanges, now: Date): Promise<ISaved> {
    const before = await this.own(userId, scheduleId);
    const { trigger: wanted, ...fields } = changes;
    const { trigger, secret } =
      !wanted || (wanted.kind === "webhook" && before.trigger.kind === "webhook")
        ? { trigger: before.trigger, secret: undefined }
        : await this.#newTrigger(wanted, now);
    const after = { ...before, ...fields, trigger };
    if (after.providerId !== before.providerId || after.selectedModel !== before.selectedModel) {
      await this.#parts.providers.findModel(after.providerId, after.selectedModel, userId);
    }
    if (wanted || fields.prompt) this.#checkPrompt(after);
    // Any other change must not lose a time that has just come.
    const isRetimed = after.isPaused !== before.isPaused || timingOf(trigger) !== timingOf(before.trigger);
    const timing = isRetimed && { trigger, nextAt: await nextTimeOf(after, now) };
    return { schedule: await this.#change(before, { ...fields, ...timing }), secret };
  }

  async replaceSecret(userId: string, scheduleId: string): Promise<ISaved> {
    const before = await this.own(userId, scheduleId);
    if (before.trigger.kind !== "webhook") {
      throw new GadgetError("conflict", "Only a webhook has a secret. Change this schedule's trigger first.");
    }
    const { trigger, secret } = this.#newWebhook();
    return { schedule: await this.#change(before, { trigger }), secret };
  }

  async delete(userId: string, scheduleId: string): Promise<void> {
    await this.own(userId, scheduleId);
    // In this order, since a schedule without its runs could fire again for the same thing.
    await this.#schedules.deleteOne({ _id: scheduleId });
    await runModel(this.#parts.connection).deleteMany({ schedule: scheduleId });
    this.#parts.signals.changed(userId, { kind: "schedules" });
  }

  #checkPrompt({ prompt, trigger }: Pick<IScheduleRecord, "prompt" | "trigger">): void {
    this.#parts.submissions.checkPrompt(trigger.kind === "webhook" ? withPayloadNote(prompt) : prompt, false);
  }

  async #newTrigger(wanted: INewSchedule["trigger"], now: Date): Promise<INewTrigger> {
    if (wanted.kind === "webhook") return this.#newWebhook();
    return { trigger: { kind: "cron", ...(await describeTiming(wanted, now)) } };
  }

  #newWebhook(): INewTrigger {
    const secret = `gws_${randomBytes(32).toString("hex")}`;
    return { trigger: { kind: "webhook", encryptedSecret: this.#parts.secrets.encrypt(secret) }, secret };
  }

  /** `nextAt` follows from the trigger and the pause, so a change holds only if neither has changed meanwhile. */
  async #change(before: IScheduleRecord, changes: Partial<IScheduleRecord>): Promise<IScheduleRecord> {
    const { _id, user, trigger, isPaused } = before;
    const changed = await this.#schedules
      .findOneAndUpdate({ _id, trigger, isPaused }, { $set: changes }, { returnDocument: "after" })
      .lean();
    if (!changed) throw new GadgetError("conflict", "This schedule has just been changed elsewhere. Try again.");
    this.#parts.signals.changed(user, { kind: "schedules" });
    return changed;
  }
}

export async function nextTimeOf(
  { trigger, isPaused }: Pick<IScheduleRecord, "trigger" | "isPaused">,
  now: Date,
): Promise<Date | null> {
  if (isPaused || trigger.kind !== "cron") return null;
  return (await timesAfter(trigger, now, 1))[0] ?? null;
}

function timingOf(trigger: IStoredTrigger): string {
  return trigger.kind === "cron" ? `${trigger.cron} ${trigger.timeZone}` : trigger.kind;
}
