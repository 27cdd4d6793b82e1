import { useEffect, useSyncExternalStore } from "react";
import { useSearchParams } from "react-router";
import { lastingSearch } from "../service/addresses.ts";
import { useServices } from "../service/services.ts";
import type { SessionReader } from "../turns/session-reader.ts";

/** The turn that the transcript ends with, or `START`. Without one it follows the present branch. */
export function useLeaf(): [leaf: string | undefined, show: (leaf: string | undefined, replace?: boolean) => void] {
  const [search, setSearch] = useSearchParams();
  function show(leaf: string | undefined, replace = false): void {
    const next = lastingSearch(location.search);
    if (leaf) next.set("leaf", leaf);
    else next.delete("leaf");
    setSearch(next, { replace });
  }
  return [search.get("leaf") || undefined, show];
}

/** For what ends after a wait: the person may have gone elsewhere since this was rendered. */
export function isStillAt(leaf: string | undefined): boolean {
  return (new URLSearchParams(location.search).get("leaf") || undefined) === leaf;
}

/** Keeps the transcript, the composer and the address on one leaf. */
export function useFollowLeaf(sessionId: string, reader: SessionReader): void {
  const { drafts } = useServices();
  const [leaf, show] = useLeaf();
  const hasMovedOn = useSyncExternalStore(reader.state.subscribe, () => reader.state.get().hasMovedOn);
  useEffect(() => {
    reader.show(leaf);
    if (drafts.of(sessionId).get().rewrite?.leaf !== leaf) drafts.endRewrite(sessionId);
  }, [reader, drafts, sessionId, leaf]);
  // Or a reload would go back to where the conversation was when this address was opened.
  useEffect(() => {
    if (hasMovedOn && reader.state.get().hasMovedOn && isStillAt(leaf)) show(undefined, true);
  });
}
