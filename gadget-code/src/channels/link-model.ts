import { type Connection, type Model, Schema } from "mongoose";
import { modelOf } from "../database/model-of.ts";
import type { IPlace } from "./channel.ts";

/** Ties a sender on one channel to an account. */
export interface ILinkRecord {
  _id: string;
  createdAt: Date;
  user: string;
  channel: string;
  sender: string;
  senderName: string;
  /** The private chat in which they paired, where notifications go. */
  place: IPlace;
  /** The key of the message that held the code. */
  pairedBy: string;
  notifiesOfTurns: boolean;
  notifiesOfSchedules: boolean;
  /** Nothing that ended before this is notified. Turning a switch on sets it, and the holder moves it along. */
  notifiesSince?: Date;
}

const schema = new Schema<ILinkRecord>(
  {
    _id: String,
    createdAt: Date,
    user: String,
    channel: String,
    sender: String,
    senderName: String,
    place: Object,
    pairedBy: String,
    notifiesOfTurns: Boolean,
    notifiesOfSchedules: Boolean,
    notifiesSince: Date,
  },
  { versionKey: false },
)
  .index({ channel: 1, sender: 1 }, { unique: true })
  .index({ user: 1 });

export function linkModel(connection: Connection): Model<ILinkRecord> {
  return modelOf(connection, "ChannelLink", schema, "channelLinks");
}
