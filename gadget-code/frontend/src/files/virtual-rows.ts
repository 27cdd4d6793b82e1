import { defaultRangeExtractor, useVirtualizer, type Virtualizer } from "@tanstack/react-virtual";
import type { RefObject } from "react";

/** Tailwind's `max-sm`, where a finger needs taller rows. */
const phone = matchMedia("(width < 40rem)");

/** Draws only the rows in sight, and the active one, which assistive technology must always find. */
export function useVirtualRows(
  scroller: RefObject<HTMLElement | null>,
  count: number,
  active: number,
): Virtualizer<HTMLElement, Element> {
  return useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => (phone.matches ? 36 : 24),
    overscan: 8,
    paddingStart: 4,
    paddingEnd: 24,
    rangeExtractor(range) {
      const shown = defaultRangeExtractor(range);
      return active < 0 || active >= count || shown.includes(active) ? shown : [...shown, active];
    },
  });
}

/** Where a key takes the active row, if it is one that moves it. */
export function rowAfterKey(key: string, active: number, count: number): number | undefined {
  const steps: Record<string, number> = {
    ArrowDown: 1,
    ArrowUp: -1,
    PageDown: 20,
    PageUp: -20,
    End: count,
    Home: -count,
  };
  const step = steps[key];
  return step === undefined ? undefined : Math.max(0, Math.min(count - 1, active + step));
}
