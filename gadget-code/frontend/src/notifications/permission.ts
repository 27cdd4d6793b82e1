import { z } from "zod";
import type { BrowserStorage } from "../storage/browser-storage.ts";

export type NotificationState = "insecure" | "unsupported" | "blocked" | "off" | "on";

const KEY = "notifications";

export function notificationStateOf(storage: BrowserStorage): NotificationState {
  if (!isSecureContext) return "insecure";
  if (!("Notification" in window)) return "unsupported";
  if (Notification.permission === "denied") return "blocked";
  return Notification.permission === "granted" && storage.read(KEY, z.boolean()) ? "on" : "off";
}

/** Turning them on must answer a click, or the browser does not ask. */
export async function switchNotifications(storage: BrowserStorage, isOn: boolean): Promise<void> {
  if (isOn) await Notification.requestPermission();
  storage.write(KEY, isOn);
}
