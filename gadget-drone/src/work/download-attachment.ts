import { outlastOutages } from "../link/retry.ts";
import type { IWork } from "./work.ts";

export function downloadAttachment({ order, http, controls }: IWork, hash: string): Promise<Buffer> {
  const signal = controls.paused;
  return outlastOutages(() => http.attachment(order.checkout.sessionId, hash, signal), signal);
}
