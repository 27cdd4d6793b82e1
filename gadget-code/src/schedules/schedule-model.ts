import { API_PREFIX, type IDescribedTiming, type ISchedule, routes } from "@gadget/api";
import { type Connection, type Model, Schema } from "mongoose";
import { modelOf } from "../database/model-of.ts";

export type IStoredTrigger = ({ kind: "cron" } & IDescribedTiming) | { kind: "webhook"; encryptedSecret: string };

export interface IScheduleRecord extends Omit<ISchedule, "createdAt" | "trigger" | "nextAt"> {
  createdAt: Date;
  user: string;
  trigger: IStoredTrigger;
  nextAt: Date | null;
  /** The latest run that could not start, until its owner has looked. */
  unread?: { endedAt: Date; error: string };
}

const schema = new Schema<IScheduleRecord>(
  {
    _id: String,
    createdAt: Date,
    user: String,
    project: String,
    name: String,
    prompt: String,
    providerId: String,
    selectedModel: String,
    mode: String,
    trigger: Object,
    isPaused: Boolean,
    nextAt: Date,
    unread: Object,
  },
  { versionKey: false },
)
  .index({ project: 1, name: 1 })
  .index({ nextAt: 1 })
  .index({ user: 1, "unread.endedAt": -1 }, { partialFilterExpression: { "unread.endedAt": { $exists: true } } });

export function scheduleModel(connection: Connection): Model<IScheduleRecord> {
  return modelOf(connection, "Schedule", schema, "schedules");
}

export function toSchedule(
  { user: _user, unread: _unread, createdAt, nextAt, trigger, ...fields }: IScheduleRecord,
  serverUrl: string,
): ISchedule {
  const url = `${serverUrl}${API_PREFIX}${routes.receiveWebhook.path.replace(":id", fields._id)}`;
  return {
    ...fields,
    createdAt: createdAt.toISOString(),
    nextAt: nextAt?.toISOString() ?? null,
    trigger: trigger.kind === "cron" ? trigger : { kind: "webhook", url },
  };
}
