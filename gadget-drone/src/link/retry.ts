import { setTimeout as sleep } from "node:timers/promises";
import { hasCode } from "@gadget/api";

const FIRST_WAIT_MS = 100;
const LONGEST_WAIT_MS = 2000;

/** Waits out an outage of the service, however long: giving up would lose work that is safe while it waits. */
export async function outlastOutages<Result>(attempt: () => Promise<Result>, signal: AbortSignal): Promise<Result> {
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    signal.throwIfAborted();
    try {
      return await attempt();
    } catch (error) {
      if (!hasCode(error, "unavailable")) throw error;
      await sleep(wait, undefined, { signal });
    }
  }
}
