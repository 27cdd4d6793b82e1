import { type Connection, type Model, Schema } from "mongoose";
import { modelOf } from "../../database/model-of.ts";
import type { IOutgoingMessage, IPlace } from "../channel.ts";

export const DELIVERIES = "channelDeliveries";
/** Longer than any chat service goes on sending a message again. */
export const REMEMBERED_SECONDS = 7 * 24 * 60 * 60;

/** A message that is edited later. It has no `messageId` until it is sent, or if the chat would not take it. */
export interface IPosted {
  messageId?: string;
  /** The digest of what it shows. */
  shown?: string;
}

export interface IPostedRequest extends IPosted {
  isQuestion: boolean;
  isOpen: boolean;
}

/** What is owed to one place: a single `message`, or all that is to be told of a `turn`. */
export interface IDeliveryRecord {
  /** Derived from its cause, so that nothing is owed twice. */
  _id: string;
  createdAt: Date;
  channel: string;
  link: string;
  user: string;
  thread: string;
  place: IPlace;
  isPrivate: boolean;
  /** For a notification: the link's switch that asks for it. */
  switch?: "notifiesOfTurns" | "notifiesOfSchedules";
  message?: IOutgoingMessage;
  session?: string;
  turn?: string;
  progress?: IPosted;
  /** By the request's `seq`. */
  requests?: Record<string, IPostedRequest>;
  isOpen: boolean;
  closedAt?: Date;
}

export type IAddress = Pick<IDeliveryRecord, "link" | "user" | "thread" | "place" | "isPrivate">;

const OPEN = { partialFilterExpression: { isOpen: true } };

const schema = new Schema<IDeliveryRecord>(
  {
    _id: String,
    createdAt: Date,
    channel: String,
    link: String,
    user: String,
    thread: String,
    place: Object,
    isPrivate: Boolean,
    switch: String,
    message: Object,
    session: String,
    turn: String,
    progress: Object,
    requests: Object,
    isOpen: Boolean,
    closedAt: Date,
  },
  { versionKey: false },
)
  .index({ channel: 1, "place.chat": 1, createdAt: 1 }, OPEN)
  .index({ thread: 1 }, OPEN)
  .index({ channel: 1 })
  .index({ user: 1 })
  .index({ session: 1 }, { sparse: true })
  .index({ closedAt: 1 }, { sparse: true, expireAfterSeconds: REMEMBERED_SECONDS });

export function deliveryModel(connection: Connection): Model<IDeliveryRecord> {
  return modelOf(connection, "ChannelDelivery", schema, DELIVERIES);
}

export function closing(): object {
  return { $set: { isOpen: false, closedAt: new Date() }, $unset: { message: true, progress: true, requests: true } };
}
