import type { Model } from "mongoose";
import { grouped } from "./grouped.ts";

export type FindById<Found> = (id: string) => Promise<Found | undefined>;

/** For records that many callers look up at once. Callers may be given the same object, so none may change it. */
export function groupedFindById<Stored extends { _id: string }, Field extends keyof Stored & string>(
  model: Model<Stored>,
  fields: Field[],
): FindById<Pick<Stored, Field>> {
  return grouped(async (ids: string[]) => {
    const records = await model.find().where("_id").in(ids).select(fields).lean<Stored[]>();
    const byId = new Map(records.map((record) => [record._id, record]));
    return ids.map((id) => byId.get(id));
  });
}
