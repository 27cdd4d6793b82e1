import { CHANNEL_KINDS, type ChannelKind } from "@gadget/api";
import { type Connection, type Model, Schema } from "mongoose";
import { modelOf } from "../database/model-of.ts";

export interface IChannelRecord {
  _id: string;
  createdAt: Date;
  kind: ChannelKind;
  /** The bot's id and name at its chat service. */
  bot: string;
  name: string;
  /** No two encryptions are alike, so this also tells a holder that the channel was added again. */
  encryptedToken: string;
  encryptedAppToken: string | null;
  apiUrl: string | null;
  /** Names one claim by one web node. */
  holder: string | null;
  /** On the database's clock: the end of the lease, or of the pause after a failure. Null while it needs new tokens. */
  freeAt: Date | null;
  /** As its holder last said, who may have died since. */
  hasConnected: boolean;
  /** Why the last connection failed or ended, until the next one opens. */
  problem: string | null;
  /** In a row. */
  failures: number;
}

const schema = new Schema<IChannelRecord>(
  {
    _id: String,
    createdAt: Date,
    kind: String,
    bot: String,
    name: String,
    encryptedToken: String,
    encryptedAppToken: String,
    apiUrl: String,
    holder: String,
    freeAt: Date,
    hasConnected: Boolean,
    problem: String,
    failures: Number,
  },
  { versionKey: false },
)
  .index({ kind: 1, bot: 1 }, { unique: true })
  .index({ freeAt: 1 });

export function channelModel(connection: Connection): Model<IChannelRecord> {
  return modelOf(connection, "Channel", schema, "channels");
}

export function titleOf({ kind, name }: Pick<IChannelRecord, "kind" | "name">): string {
  return `${name} on ${CHANNEL_KINDS[kind].title}`;
}

export interface IChannelStatus extends Pick<IChannelRecord, "_id" | "kind" | "name" | "apiUrl" | "problem"> {
  /** "waiting" is for a web node to connect it. "failing" is tried again, and "stopped" is not. */
  state: "connected" | "waiting" | "failing" | "stopped";
}

/** Oldest first. */
export async function listChannelStatuses(connection: Connection): Promise<IChannelStatus[]> {
  const records = await channelModel(connection).aggregate<IChannelRecord & { now: Date }>([
    { $sort: { _id: 1 } },
    { $set: { now: "$$NOW" } },
  ]);
  return records.map((record) => {
    const { _id, kind, name, apiUrl, problem } = record;
    return { _id, kind, name, apiUrl, problem, state: stateOf(record, record.now) };
  });
}

function stateOf({ freeAt, hasConnected, problem }: IChannelRecord, now: Date): IChannelStatus["state"] {
  if (!freeAt) return "stopped";
  if (hasConnected && freeAt > now) return "connected";
  return problem ? "failing" : "waiting";
}
