import type { Approvals, ChatSessionMode, IModelChoice } from "@gadget/api";
import { type Connection, type Model, Schema } from "mongoose";
import { modelOf } from "../../database/model-of.ts";
import type { IPlace } from "../channel.ts";

export const THREADS = "channelThreads";

export interface ISettings {
  project?: string;
  model?: IModelChoice;
  mode: ChatSessionMode;
  approvals: Approvals;
}

/** One person's side of one place. */
export interface IThreadRecord {
  _id: string;
  channel: string;
  user: string;
  place: IPlace;
  isPrivate: boolean;
  /** Chosen before the chat session is made, which its first prompt does. */
  session: string;
  /** What it is to be made with. From then on the chat session's own settings count. */
  chosen?: Partial<ISettings>;
}

const schema = new Schema<IThreadRecord>(
  { _id: String, channel: String, user: String, place: Object, isPrivate: Boolean, session: String, chosen: Object },
  { versionKey: false },
)
  .index({ channel: 1 })
  .index({ user: 1 });

export function threadModel(connection: Connection): Model<IThreadRecord> {
  return modelOf(connection, "ChannelThread", schema, THREADS);
}
