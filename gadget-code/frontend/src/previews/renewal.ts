import type { ApiClient } from "@gadget/api";
import { hasCode } from "@gadget/api";

/** Several tries fit into the 15 minutes that a pass lasts. */
const RENEW_MS = 3 * 60_000;

/** Keeps this browser's passes to a preview alive, until they have ended or the returned function is called. */
export function keepRenewed(api: ApiClient, id: string, port: number, onEnded?: () => void): () => void {
  const timer = setInterval(() => {
    api.renewPreview({ id, body: { port } }).catch((error) => {
      if (hasCode(error, "unavailable", "rate_limited")) return;
      clearInterval(timer);
      onEnded?.();
    });
  }, RENEW_MS);
  return () => clearInterval(timer);
}
