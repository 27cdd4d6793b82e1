import { useEffect, useEffectEvent, useRef } from "react";
import { useLocation, useSearchParams } from "react-router";
import type { ITurn } from "./session-reader.ts";

/**
 * Goes to the turn that the address names, and returns its id. One that is far back or on another branch becomes the
 * transcript's leaf, which costs one page of turns however many came after it.
 */
export function useSoughtTurn(
  turns: ITurn[] | undefined,
  otherLeaf: string | undefined,
  jumpToTurn: (turnId: string) => void,
): string | undefined {
  const [search, setSearch] = useSearchParams();
  const visit = useLocation().key;
  const [sought, leaf] = [search.get("turn"), search.get("leaf")];
  // Another leaf's turns stand in until this one's are here.
  const isLoaded = turns !== undefined && (otherLeaf === undefined || otherLeaf === leaf);
  const found = isLoaded ? turns.find(({ head }) => head._id === sought)?.head._id : undefined;

  // Once for each visit: a retry takes the turn off the screen, and must not be followed by a jump back to it.
  const reached = useRef<string>(undefined);
  const seek = useEffectEvent(() => {
    if (!sought || !isLoaded || reached.current === visit) return;
    if (found) {
      reached.current = visit;
      jumpToTurn(found);
    } else if (!leaf) setSearch({ ...Object.fromEntries(search), leaf: sought }, { replace: true });
  });
  useEffect(() => seek(), [visit, isLoaded, found]);
  return found;
}
