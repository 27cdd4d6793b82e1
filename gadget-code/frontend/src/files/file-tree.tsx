import clsx from "clsx";
import { type ComponentProps, type KeyboardEvent, type ReactNode, useEffect, useId, useRef } from "react";
import { folderOf, ROOT } from "./paths.ts";
import { TreeItem } from "./tree-row.tsx";
import type { IFileActions } from "./use-file-actions.tsx";
import { useShowFile } from "./use-show-file.ts";
import { useTreeDrop } from "./use-tree-drop.ts";
import type { IEntryRow, TreeRow } from "./use-tree-rows.ts";
import { rowAfterKey, useVirtualRows } from "./virtual-rows.ts";
import type { Workbench } from "./workbench.ts";

const TYPING_PAUSE_MS = 700;

interface IFileTreeProps extends Omit<ComponentProps<"div">, "onSelect"> {
  bench: Workbench;
  rows: TreeRow[];
  selected: IEntryRow | undefined;
  onSelect(path: string | undefined): void;
  actions: IFileActions;
}

/** The focus stays on the tree, which names its active row. The other props are those of a context menu's trigger. */
export function FileTree({
  bench,
  rows,
  selected,
  onSelect,
  actions,
  children,
  ...trigger
}: IFileTreeProps): ReactNode {
  const id = useId();
  const showFile = useShowFile();
  const scroller = useRef<HTMLDivElement>(null);
  const typed = useRef({ letters: "", at: 0 });
  const active = selected ? rows.indexOf(selected) : -1;
  const virtual = useVirtualRows(scroller, rows.length, active);
  const drop = useTreeDrop(actions);

  // Only for a new selection: rows that come or go above it must not scroll the tree.
  useEffect(() => {
    if (selected) virtual.scrollToIndex(active);
  }, [selected?.path]);

  function activate({ path, isFolder, isOpen }: IEntryRow, takesFocus: boolean): void {
    if (isFolder) bench.setFolderOpen(path, !isOpen);
    else showFile(path, { takesFocus });
  }

  function selectByName({ key, timeStamp }: KeyboardEvent): void {
    const before = timeStamp - typed.current.at < TYPING_PAUSE_MS ? typed.current.letters : "";
    const letters = before + key.toLowerCase();
    typed.current = { letters, at: timeStamp };
    const from = before ? Math.max(active, 0) : active + 1;
    const found = [...rows.slice(from), ...rows].find((row) => row.path && row.name.toLowerCase().startsWith(letters));
    if (found) onSelect(found.path);
  }

  function actOn(row: IEntryRow, { key, metaKey }: KeyboardEvent): boolean {
    if (key === "Enter" || key === " ") activate(row, key === "Enter");
    else if (key === "F2") actions.rename(row);
    else if (key === "Delete" || (key === "Backspace" && metaKey)) actions.remove(row);
    else if (key === "ArrowLeft") {
      if (row.isOpen) bench.setFolderOpen(row.path, false);
      else if (row.level > 1) onSelect(folderOf(row.path));
    } else if (key === "ArrowRight") {
      const next = rows[active + 1];
      if (row.isFolder && !row.isOpen) bench.setFolderOpen(row.path, true);
      else if (next?.path && next.level > row.level) onSelect(next.path);
    } else return false;
    return true;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const entries = rows.filter((row) => row.path !== undefined);
    const next = rowAfterKey(event.key, selected ? entries.indexOf(selected) : -1, entries.length);
    const isLetter = /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
    if (next !== undefined) onSelect(entries[next]?.path);
    else if (isLetter) selectByName(event);
    else if (!selected || !actOn(selected, event)) return;
    event.preventDefault();
  }

  return (
    <div {...trigger} {...drop.onto(ROOT)} className="flex min-h-0 flex-1 flex-col">
      {rows.length === 0 && children}
      <div
        ref={scroller}
        role="tree"
        aria-label="Files"
        aria-activedescendant={selected && `${id}-${active}`}
        tabIndex={0}
        hidden={rows.length === 0}
        onKeyDown={onKeyDown}
        onFocus={({ target }) => !selected && target.matches(":focus-visible") && onSelect(rows[0]?.path)}
        onPointerDown={({ target }) => (target as Element).closest("[role=treeitem]") ?? onSelect(undefined)}
        className={clsx("group min-h-0 flex-1 overflow-y-auto outline-0", drop.folder === ROOT && "bg-brand/10")}
      >
        <div className="relative" style={{ height: virtual.getTotalSize() }}>
          {virtual.getVirtualItems().map(({ index, start, size }) => {
            const row = rows[index] as TreeRow;
            return (
              <TreeItem
                key={row.path ?? index}
                id={`${id}-${index}`}
                row={row}
                isSelected={index === active}
                isDropTarget={row.path !== undefined && row.path === drop.folder}
                style={{ top: start, height: size }}
                {...(row.path !== undefined && {
                  ...drop.from(row.path),
                  ...drop.onto(row.isFolder ? row.path : folderOf(row.path)),
                  onPointerDown: () => onSelect(row.path),
                  onClick: ({ detail }) => activate(row, detail > 1),
                })}
              />
            );
          })}
        </div>
      </div>
    </div>
  );
}
