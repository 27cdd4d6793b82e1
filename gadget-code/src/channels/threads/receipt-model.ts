import { type Connection, type Model, Schema } from "mongoose";
import { modelOf } from "../../database/model-of.ts";
import { REMEMBERED_SECONDS } from "../delivery/delivery-model.ts";

export const RECEIPTS = "channelReceipts";

export interface IQuestionKey {
  turn: string;
  seq: number;
}

export interface IReceivedMessage {
  text: string;
  isAddressed: boolean;
  hasMedia: boolean;
  /** The agent's question that was open when it came. */
  question?: IQuestionKey;
}

/** A message is stored before it is acted on. Afterwards only its id is kept, by which a second copy is known. */
export interface IReceiptRecord {
  _id: string;
  createdAt: Date;
  channel: string;
  link: string;
  user: string;
  thread: string;
  /** The id of the next chat session, should this message call for one. Such ids also rise in order of arrival. */
  session: string;
  message?: IReceivedMessage;
  isOpen: boolean;
}

const OPEN = { partialFilterExpression: { isOpen: true } };

const schema = new Schema<IReceiptRecord>(
  {
    _id: String,
    createdAt: { type: Date, expires: REMEMBERED_SECONDS },
    channel: String,
    link: String,
    user: String,
    thread: String,
    session: String,
    message: Object,
    isOpen: Boolean,
  },
  { versionKey: false },
)
  .index({ channel: 1, thread: 1 }, OPEN)
  .index({ channel: 1 })
  .index({ user: 1 });

export function receiptModel(connection: Connection): Model<IReceiptRecord> {
  return modelOf(connection, "ChannelReceipt", schema, RECEIPTS);
}

export const HANDLED = { $set: { isOpen: false }, $unset: { message: true } };
