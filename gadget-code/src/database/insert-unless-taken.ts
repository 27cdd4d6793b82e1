import { mongo } from "mongoose";
import { DUPLICATE_KEY } from "./errors.ts";

/** Says of each document whether it is now stored, or a unique index refused it. After a failure, any may be stored. */
export async function insertUnlessTaken(
  collection: Pick<mongo.Collection, "insertMany">,
  documents: object[],
): Promise<boolean[]> {
  try {
    await collection.insertMany(documents, { ordered: false });
    return documents.map(() => true);
  } catch (error) {
    if (!(error instanceof mongo.MongoBulkWriteError)) throw error;
    // The driver wraps even a lost connection, which would then not be known for an outage.
    if (error.errorResponse instanceof Error) throw error.errorResponse;
    const duplicates = [error.writeErrors].flat().filter(({ code }) => code === DUPLICATE_KEY);
    const isAccountedFor = error.insertedCount + duplicates.length === documents.length;
    if (!isAccountedFor || error.result.getWriteConcernError()) throw error;
    const taken = new Set(duplicates.map(({ index }) => index));
    return documents.map((_, index) => !taken.has(index));
  }
}
