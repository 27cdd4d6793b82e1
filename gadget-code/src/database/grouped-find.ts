import type { Model } from "mongoose";
import { grouped } from "./grouped.ts";

export type FindById<Found> = (id: string) => Promise<Found | null>;

/** For records that many callers look up at once. Callers may be given the same object, so none may change it. */
export function groupedFindById<Stored extends { _id: unknown }>(model: Model<Stored>, fields = ""): FindById<Stored> {
  return grouped(async (ids: string[]) => {
    const distinct = [...new Set(ids)];
    const records =
      distinct.length === 1
        ? [(await model.findById(ids[0], fields).lean<Stored>()) ?? []].flat()
        : await model.find({}, fields).where("_id").in(distinct).lean<Stored[]>();
    const byId = new Map((records as Stored[]).map((record) => [String(record._id), record]));
    return ids.map((id) => byId.get(id) ?? null);
  });
}
