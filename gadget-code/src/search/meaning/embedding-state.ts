import type { IModelChoice } from "@gadget/api";
import { type Connection, type Model, Schema } from "mongoose";
import { modelOf } from "../../database/model-of.ts";

/** The installation's one record. There is none until a model has been chosen or used. */
export interface IEmbeddingState {
  _id: string;
  /** An admin's. Absent leaves it to the service. */
  choice?: IModelChoice | "off";
  /** The key of the model that made the last vectors. */
  lastUsed?: string;
  /** The web node that is making vectors. */
  holder?: string;
  /** No other may start before this: the holder's lease, or the pause after a failure. */
  heldUntil?: Date;
  /** In a row. */
  failures?: number;
  /** What the last of them was. */
  problem?: string;
}

export const THE_STATE = { _id: "state" };

const schema = new Schema<IEmbeddingState>(
  { _id: String, choice: Object, lastUsed: String, holder: String, heldUntil: Date, failures: Number, problem: String },
  { versionKey: false },
);

export function embeddingStateModel(connection: Connection): Model<IEmbeddingState> {
  return modelOf(connection, "EmbeddingState", schema, "embedding");
}
