import { createApiClient } from "@gadget/api";
import type { IAccount } from "../service/account.ts";
import { BASE_PATH } from "../service/addresses.ts";
import type { IOutput } from "../terminal/output-view.tsx";

const PAUSE_MS = 100;
const RETRY_MS = 2000;
const GAP = "\x1b[0m\n[Some output is no longer kept]\n";

/** Asks for more only once the last piece is drawn, and goes on from there after an outage. Returns what stops it. */
export function followOutput({ send }: IAccount, id: string, runId: string, output: IOutput): () => void {
  const stopper = new AbortController();
  const { signal } = stopper;
  // A request that waits for output must not outlive its view: a browser has only six connections to a host.
  const api = createApiClient({ serverUrl: BASE_PATH, fetch: (url, init) => send(url, { ...init, signal }) });

  async function readFrom(from: number): Promise<void> {
    const page = await api.readActionOutput({ id, query: { runId, from } }).catch(() => undefined);
    if (signal.aborted) return;
    if (page) await output.write((page.hasGap ? GAP : "") + page.text);
    const next = page ? page.next : from;
    if (next !== null) setTimeout(() => readFrom(next), page ? PAUSE_MS : RETRY_MS);
  }

  void readFrom(0);
  return () => stopper.abort();
}
