import type { ITreeTurn } from "@gadget/api";
import { defaultRangeExtractor, useVirtualizer } from "@tanstack/react-virtual";
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef } from "react";
import type { ITreeRow } from "./tree-layout.ts";
import { type ITreeRowFacts, ROW_PX, TreeRow } from "./tree-row.tsx";

const PAGE_ROWS = 15;

interface ITreeListProps {
  rows: ITreeRow<ITreeTurn>[];
  selected: number;
  factsOf(turn: ITreeTurn | undefined): ITreeRowFacts;
  onSelect(index: number): void;
  onOpen(index: number): void;
}

/** Draws only the rows in view. */
export function TreeList({ rows, selected, factsOf, onSelect, onOpen }: ITreeListProps): ReactNode {
  const id = useId();
  const viewport = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => viewport.current,
    estimateSize: () => ROW_PX,
    overscan: 10,
    // A screen reader needs the selected row, wherever the list is scrolled to.
    rangeExtractor: (range) => [...new Set([...defaultRangeExtractor(range), selected])].sort((a, b) => a - b),
  });
  useEffect(() => list.scrollToIndex(selected), [list, selected]);

  function onKeyDown(event: KeyboardEvent): void {
    const moves: Record<string, number> = {
      ArrowUp: selected - 1,
      ArrowDown: selected + 1,
      ArrowLeft: rows.findIndex(({ turn }) => (turn?._id ?? null) === rows[selected]?.turn?.parent),
      PageUp: selected - PAGE_ROWS,
      PageDown: selected + PAGE_ROWS,
      Home: 0,
      End: rows.length - 1,
    };
    const wanted = moves[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (wanted !== undefined) onSelect(Math.max(0, Math.min(rows.length - 1, wanted)));
    else if (event.key === "Enter" || event.key === " ") onOpen(selected);
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={viewport}
      role="listbox"
      aria-label="Turns"
      aria-activedescendant={`${id}-${selected}`}
      tabIndex={0}
      className="group/tree min-h-0 flex-1 overflow-y-auto px-2 outline-0"
      onKeyDown={onKeyDown}
    >
      <div className="relative" style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const row = rows[index] as ITreeRow<ITreeTurn>;
          return (
            // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list has the focus
            <div
              key={row.turn?._id ?? ""}
              id={`${id}-${index}`}
              role="option"
              aria-selected={index === selected}
              aria-posinset={index + 1}
              aria-setsize={rows.length}
              className="absolute inset-x-0 flex cursor-pointer items-center gap-2 rounded-md pr-2 pl-1 -outline-offset-2 outline-brand-ink hover:bg-hover aria-selected:bg-brand/8 group-focus-visible/tree:aria-selected:outline-2"
              style={{ top: start, height: ROW_PX }}
              onClick={() => onOpen(index)}
            >
              <TreeRow row={row} {...factsOf(row.turn)} />
            </div>
          );
        })}
      </div>
    </div>
  );
}
