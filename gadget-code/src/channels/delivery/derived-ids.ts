// An id that follows from its cause makes storing the same thing again harmless.
import { createHash } from "node:crypto";
import type { IPlace } from "../channel.ts";
import type { ILinkRecord } from "../link-model.ts";

const CLIENT_ID_PREFIX = "channel:";

/** As long as any other id, so that two fit a button's data. */
export function digestOf(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 24);
}

/** Each person in a place has a thread of their own. */
export function threadIdOf({ channel, user }: ILinkRecord, { chat, thread }: IPlace): string {
  return digestOf(channel, chat, thread, user);
}

export function clientIdOf(receiptId: string): string {
  return `${CLIENT_ID_PREFIX}${receiptId}`;
}

export function isFromChannel(clientId: string): boolean {
  return clientId.startsWith(CLIENT_ID_PREFIX);
}
