import clsx from "clsx";
import { ChevronRight, File, FileImage, FileSymlink } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { imageTypeOf } from "./image-view.tsx";
import type { IEntryRow, TreeRow } from "./use-tree-rows.ts";

const COLOURS = { added: "text-good", modified: "text-warn", ignored: "text-ink-faint" };

interface ITreeItemProps extends ComponentProps<"div"> {
  row: TreeRow;
  isSelected: boolean;
  isDropTarget: boolean;
}

export function TreeItem({ row, isSelected, isDropTarget, style, ...rest }: ITreeItemProps): ReactNode {
  const entry = row.path === undefined ? undefined : row;
  return (
    // biome-ignore lint/a11y/useFocusableInteractive: the tree keeps the focus, and names its active row
    <div
      {...rest}
      role="treeitem"
      aria-level={row.level}
      aria-posinset={entry?.position}
      aria-setsize={entry?.siblings}
      aria-expanded={entry?.isFolder ? entry.isOpen : undefined}
      aria-selected={isSelected}
      aria-label={entry && [entry.name, entry.status].filter(Boolean).join(", ")}
      title={row.path === undefined ? row.note : row.path}
      style={{ ...style, paddingLeft: 12 * row.level - 6 }}
      className={clsx(
        "absolute inset-x-1 flex cursor-pointer select-none items-center gap-1.5 rounded pr-2 -outline-offset-1 outline-brand-ink",
        isSelected ? "bg-hover text-ink group-focus-visible:outline" : "text-ink-soft hover:bg-hover",
        isDropTarget && "outline",
      )}
    >
      {row.path === undefined ? <span className="truncate text-xs italic">{row.note}</span> : <Entry {...row} />}
    </div>
  );
}

function Entry({ name, isFolder, isLink, isOpen, status }: IEntryRow): ReactNode {
  const Icon = isFolder ? ChevronRight : isLink ? FileSymlink : imageTypeOf(name) ? FileImage : File;
  const colour = status && COLOURS[status];
  return (
    <>
      <Icon className={clsx("text-ink-faint", isOpen && "rotate-90", status === "ignored" && "opacity-60")} />
      <span className={clsx("flex-1 truncate", colour, status === "ignored" && "italic")}>{name}</span>
      {status && status !== "ignored" && (
        <span className={clsx("flex w-3 justify-center font-medium text-2xs", colour)}>
          {isFolder ? <span className="size-1.5 rounded-full bg-current" /> : status === "added" ? "A" : "M"}
        </span>
      )}
    </>
  );
}
