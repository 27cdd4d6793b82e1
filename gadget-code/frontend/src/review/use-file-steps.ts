import type { IChangesPage } from "@gadget/api";
import { type RefObject, useEffect } from "react";

const KEYS: Record<string, 1 | -1> = { j: 1, k: -1 };

interface IFileSteps {
  scroller: RefObject<HTMLElement | null>;
  page: IChangesPage;
  open(path: string): void;
}

export function cardsIn(scroller: HTMLElement | null): HTMLElement[] {
  return [...(scroller?.querySelectorAll<HTMLElement>("[data-path]") ?? [])];
}

/** Gives the function that goes to the next or previous file, which J and K also do. */
export function useFileSteps({ scroller, page, open }: IFileSteps): (by: 1 | -1) => void {
  function step(by: 1 | -1): void {
    const view = scroller.current?.getBoundingClientRect();
    if (!view) return;
    const at = cardsIn(scroller.current).findLastIndex((card) => card.getBoundingClientRect().top < view.top + 2);
    const path = page.files[at + by]?.path ?? (by === 1 ? page.next : page.previous);
    if (path !== null) open(path);
  }

  useEffect(() => {
    function onKeyDown({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      const by = KEYS[key];
      const isTaken = (target as Element).closest("input, textarea, select, [contenteditable], dialog, [role=menu]");
      if (by && !isTaken && !ctrlKey && !metaKey && !altKey) step(by);
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  });

  return step;
}
