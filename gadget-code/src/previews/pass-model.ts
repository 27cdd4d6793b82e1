import { type Connection, type Model, Schema } from "mongoose";
import { modelOf } from "../database/model-of.ts";

/** Lets one browser into one preview's origin, for as long as the sign-in that asked for it lasts. */
export interface IPassRecord {
  /** Of the token in the address and then, once that is spent, of the one in the cookie. */
  hash: string;
  isEntered: boolean;
  expiresAt: Date;
  user: string;
  signIn: string;
  session: string;
  port: number;
  origin: string;
  /** The only other origin that may frame it. */
  ideOrigin: string;
}

const passSchema = new Schema<IPassRecord>(
  {
    hash: { type: String, unique: true },
    isEntered: Boolean,
    expiresAt: { type: Date, expires: 0 },
    user: String,
    signIn: String,
    session: { type: String, index: true },
    port: Number,
    origin: String,
    ideOrigin: String,
  },
  { versionKey: false },
);

export function passModel(connection: Connection): Model<IPassRecord> {
  return modelOf(connection, "PreviewPass", passSchema, "previewPasses");
}
