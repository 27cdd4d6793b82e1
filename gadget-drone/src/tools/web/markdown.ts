import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { GadgetError } from "@gadget/api";

const MAX_HEAP_MB = 256;

/** In a thread, since deeply nested tags take time and memory out of all proportion to a page's size. */
export async function toMarkdown(html: string, url: URL, signal: AbortSignal): Promise<string> {
  signal.throwIfAborted();
  const worker = new Worker(new URL("./markdown-worker.js", import.meta.url), {
    workerData: { html, url: url.href },
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });
  // A failure after the wait has ended concerns nobody.
  worker.on("error", () => {});
  try {
    return (await once(worker, "message", { signal }))[0];
  } catch (cause) {
    signal.throwIfAborted();
    throw new GadgetError("invalid", "The page is too complex to turn into text. Try another source.", { cause });
  } finally {
    await worker.terminate();
  }
}
