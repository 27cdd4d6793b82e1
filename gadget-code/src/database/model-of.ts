import type { Connection, Model, Schema } from "mongoose";

/** Asked again, Mongoose would make the model anew, and send the commands that create its indexes again. */
export function modelOf<Record>(
  connection: Connection,
  name: string,
  schema: Schema<Record>,
  collection?: string,
): Model<Record> {
  return connection.models[name] ?? connection.model<Record>(name, schema, collection);
}
