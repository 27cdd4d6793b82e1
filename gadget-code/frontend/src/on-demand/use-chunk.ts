import { use, useEffect } from "react";
import { ServicesContext } from "../service/services.ts";
import { useStore } from "../storage/store.ts";
import type { Chunk, IChunkState } from "./chunk.ts";

/** Loads the chunk, and tries again each time the link comes back. */
export function useChunk<Module>(chunk: Chunk<Module>): IChunkState<Module> {
  const link = use(ServicesContext)?.link;
  useEffect(() => {
    void chunk.load(link?.state.get() === "lost");
    return link?.onConnected(() => void chunk.load());
  }, [chunk, link]);
  return useStore(chunk.state);
}
