// The Ollama of the drone's own machine.
import { setTimeout as sleep } from "node:timers/promises";
import { createAiApi, type IAiApi } from "@gadget/ai";
import { type IAiModel, LIMITS, messageOf } from "@gadget/api";
import pLimit from "p-limit";
import type { Reporter } from "../reporter.ts";
import type { ServiceSocket } from "./service-socket.ts";

const RELIST_MS = 5000;
const TAGS_MS = 10_000;

export interface IOllamaOptions {
  baseUrl: string;
  /** How many requests it is sent at once. The rest wait in order. */
  concurrency: number;
}

export function openOwnModels({ baseUrl, concurrency }: IOllamaOptions): IAiApi {
  const api = createAiApi({ apiType: "ollama", baseUrl, apiKey: "" });
  const limit = pLimit(concurrency);
  let last: { tags: string; models: IAiModel[] } | undefined;
  return {
    ...api,
    // A whole listing makes Ollama read each model's file, so it is repeated only when the names or digests change.
    async listModels() {
      const tags = await fetch(`${baseUrl}/api/tags`, { redirect: "error", signal: AbortSignal.timeout(TAGS_MS) })
        .then((answer) => answer.text())
        .catch(() => "");
      if (last?.tags !== tags) last = { tags, models: await api.listModels() };
      return last.models;
    },
    chat: (request) =>
      new Promise((resolve, reject) => {
        const { signal } = request;
        signal.throwIfAborted();
        // A turn that is stopped does not wait for its slot. When that comes, `chat` sends nothing.
        const giveUp = (): void => reject(signal.reason);
        signal.addEventListener("abort", giveUp);
        limit(() => {
          signal.removeEventListener("abort", giveUp);
          return api.chat(request);
        }).then(resolve, reject);
      }),
  };
}

/** Tells the service, at each connection and each change, which models there are, or that none is on offer. */
export function keepOffering(ownModels: IAiApi | undefined, socket: ServiceSocket, reporter: Reporter): void {
  let told: string | undefined;
  let woken = new AbortController();
  socket.on("connect", () => {
    told = undefined;
    woken.abort();
  });

  async function offer(): Promise<void> {
    // While Ollama is away the last list stands, and with it the models' settings.
    const models = ownModels ? (await ownModels.listModels()).slice(0, LIMITS.droneModels) : null;
    const listing = JSON.stringify(models);
    if (listing !== told) await socket.send("offerModels", { models });
    told = listing;
    const count = models && `${models.length} ${models.length === 1 ? "model" : "models"}`;
    reporter.state("ollama", count ? `Offering ${count} from this machine's Ollama.` : undefined);
  }

  async function repeat(): Promise<void> {
    for (;;) {
      await socket.whenConnected();
      woken = new AbortController();
      await offer().catch((error) => {
        if (!ownModels || !socket.isConnected) return;
        const cause = messageOf(error).replace(/\.$/, "");
        reporter.state(
          "ollama",
          `Cannot offer Ollama's models (${cause}). Start it, or correct --ollama. Still trying.`,
        );
      });
      await sleep(RELIST_MS, undefined, { signal: woken.signal }).catch(() => undefined);
    }
  }
  void repeat();
}
