import { type DOMAttributes, type KeyboardEvent, type SyntheticEvent, useState } from "react";
import type { ILineRange } from "./comment.ts";
import type { Side } from "./rows.ts";

interface IPick {
  side: Side;
  anchor: number;
  head: number;
}

interface ILinePicking {
  /** The lines under a drag, or taken in with Shift and the arrow keys. */
  picking: ILineRange | undefined;
  /** For the element that holds a file's lines. */
  handlers: DOMAttributes<HTMLElement>;
}

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

function rangeOf({ side, anchor, head }: IPick): ILineRange {
  return { side, start: Math.min(anchor, head), end: Math.max(anchor, head) };
}

function gutterOf({ target }: SyntheticEvent): HTMLElement | null {
  return (target as HTMLElement).closest("[data-side]");
}

function pickAt(gutter: HTMLElement): IPick {
  const side = gutter.dataset.side as Side;
  return { side, anchor: Number(gutter.dataset[side]), head: Number(gutter.dataset[side]) };
}

function extended(pick: IPick, gutter: HTMLElement | null | undefined): IPick {
  const head = Number(gutter?.dataset[pick.side] ?? pick.head);
  return head === pick.head ? pick : { ...pick, head };
}

/** A line is picked by its number. `isExtension` is a click with Shift. */
export function useLinePicking(onPick: (range: ILineRange, isExtension: boolean) => void): ILinePicking {
  const [pick, setPick] = useState<IPick>();

  function finish(picked: IPick, isExtension: boolean): void {
    setPick(undefined);
    // Frees the focus for the comment's editor. Safari does not move it to a button that is clicked.
    (document.activeElement as HTMLElement | null)?.blur();
    onPick(rangeOf(picked), isExtension);
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const gutter = gutterOf(event);
    if (!gutter) return;
    const step = STEPS[event.key];
    if (event.key === "Escape") setPick(undefined);
    if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
      const side = event.key === "ArrowLeft" ? "old" : "new";
      gutter.closest("[data-row]")?.querySelector<HTMLElement>(`[data-side=${side}]`)?.focus();
    }
    if (!step) return;
    event.preventDefault();
    const isSplit = gutter.closest("[data-layout=split]");
    const column = isSplit ? `[data-side=${gutter.dataset.side}]` : "[data-side]";
    const gutters = [...event.currentTarget.querySelectorAll<HTMLElement>(column)];
    const next = gutters[gutters.indexOf(gutter) + step];
    next?.focus();
    setPick(event.shiftKey ? extended(pick ?? pickAt(gutter), next) : undefined);
  }

  const handlers: DOMAttributes<HTMLElement> = {
    onKeyDown,
    onMouseDown(event) {
      const gutter = gutterOf(event);
      setPick(gutter && event.button === 0 ? pickAt(gutter) : undefined);
      // Text is selected on one side only.
      event.currentTarget.dataset.selecting =
        (event.target as HTMLElement).closest<HTMLElement>("[data-layout=split] [data-line]")?.dataset.line ?? "";
    },
    onMouseOver(event) {
      const line = (event.target as HTMLElement).closest("[data-line]");
      if (pick && event.buttons === 1) setPick(extended(pick, line?.querySelector<HTMLElement>("[data-side]")));
    },
    onMouseLeave: ({ buttons }) => buttons === 1 && setPick(undefined),
    // After a drag, the click is on whatever holds both of its ends.
    onClick(event) {
      const gutter = gutterOf(event);
      const picked = pick ?? (gutter && pickAt(gutter));
      if (picked) finish(picked, event.shiftKey);
    },
  };
  return { picking: pick && rangeOf(pick), handlers };
}
