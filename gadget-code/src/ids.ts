import { Types } from "mongoose";

/** Ids are stored as the hexadecimal text that the API shows, so that no layer converts them. */
export function newId(): string {
  return new Types.ObjectId().toHexString();
}
