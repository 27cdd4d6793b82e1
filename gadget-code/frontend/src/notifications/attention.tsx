import type { ReactNode } from "react";
import { usePlace } from "../shell/place.ts";
import { useNotifier } from "./use-notifier.ts";
import { useWatchedSession } from "./use-watched-session.ts";

/** Tells the person of what they are not looking at, and marks as read what they are. */
export function Attention(): ReactNode {
  useWatchedSession(usePlace().sessionId);
  useNotifier();
  return null;
}
