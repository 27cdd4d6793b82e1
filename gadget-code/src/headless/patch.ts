import { hasCode } from "@gadget/api";
import type { Service } from "./service.ts";

/** All that a chat session has changed since its base, for `git apply`. Empty if that is nothing. */
export async function fetchPatch(service: Service, id: string): Promise<Uint8Array> {
  try {
    return await service.call((api) => api.downloadPatch({ id }));
  } catch (error) {
    const isEmpty = hasCode(error, "conflict") && (await service.call((api) => api.listChanges({ id }))).total === 0;
    if (isEmpty) return new Uint8Array();
    throw error;
  }
}
