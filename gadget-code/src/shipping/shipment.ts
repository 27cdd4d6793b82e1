import type { IChatSessionRecord, IShipment } from "../chat-sessions/chat-session-model.ts";

/** What went to another repository says nothing of the one that the project has now. */
export function shipmentOf({ shipment }: IChatSessionRecord, gitUrl: string): IShipment | undefined {
  return shipment?.gitUrl === gitUrl ? shipment : undefined;
}
