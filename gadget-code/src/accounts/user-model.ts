import type { IMonthlyBudget, IUser } from "@gadget/api";
import { type Connection, type Model, Schema, type Types } from "mongoose";
import { modelOf } from "../database/model-of.ts";

export interface IUserRecord extends Omit<IUser, "_id" | "createdAt"> {
  _id: Types.ObjectId;
  createdAt: Date;
  passwordHash: string;
  /** The ids of the sign-in tokens that have not been revoked, oldest first. */
  signIns: string[];
  /** Set on the one user that the setup link made. */
  isOwner?: true;
  budget?: IMonthlyBudget;
  /** Set before their first fact is stored. Until then, starting a turn looks for none. */
  hasFacts?: true;
}

const userSchema = new Schema<IUserRecord>(
  {
    email: { type: String, required: true, unique: true },
    displayName: { type: String, required: true },
    isAdmin: { type: Boolean, default: false },
    isBanned: { type: Boolean, default: false },
    isOwner: { type: Boolean, unique: true, sparse: true },
    budget: Object,
    hasFacts: Boolean,
    createdAt: { type: Date, default: Date.now },
    passwordHash: { type: String, required: true, select: false },
    signIns: { type: [String], select: false },
  },
  { versionKey: false },
).index({ isBanned: 1, isAdmin: -1, createdAt: 1 });

export function userModel(connection: Connection): Model<IUserRecord> {
  return modelOf(connection, "User", userSchema);
}

export function toUser({ _id, email, displayName, isAdmin, isBanned, createdAt }: IUserRecord): IUser {
  return { _id: _id.toString(), email, displayName, isAdmin, isBanned, createdAt: createdAt.toISOString() };
}
