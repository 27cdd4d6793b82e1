import { useEffect } from "react";
import { useServices } from "../service/services.ts";
import { useStore } from "../storage/store.ts";
import type { Chunk } from "./chunk.ts";
import { whenIdle } from "./when-idle.ts";

/** Fetches chunks while nothing else is to be done, so that they open at once, and while the service is down. */
export function usePrefetch(chunks: readonly Chunk<unknown>[]): void {
  const { link } = useServices();
  const isConnected = useStore(link.state) === "connected";
  useEffect(() => {
    if (!isConnected) return;
    function loadAll(): void {
      if (link.state.get() === "connected") for (const chunk of chunks) void chunk.load();
    }
    return whenIdle(loadAll);
  }, [chunks, link, isConnected]);
}
