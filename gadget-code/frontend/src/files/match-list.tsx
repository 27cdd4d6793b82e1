import type { ITextMatch, ITextMatches } from "@gadget/api";
import clsx from "clsx";
import { File } from "lucide-react";
import { type KeyboardEvent, type ReactNode, type RefObject, useId, useMemo, useState } from "react";
import { folderOf, nameOf, ROOT } from "./paths.ts";
import { useShowFile } from "./use-show-file.ts";
import { rowAfterKey, useVirtualRows } from "./virtual-rows.ts";

interface IMatchListProps {
  ref: RefObject<HTMLDivElement | null>;
  files: ITextMatches["files"];
}

/** Without a match, it heads those of its file. */
interface IRow {
  path: string;
  match?: ITextMatch;
}

export function MatchList({ ref, files }: IMatchListProps): ReactNode {
  const id = useId();
  const showFile = useShowFile();
  const rows = useMemo(
    () => files.flatMap(({ path, matches }): IRow[] => [{ path }, ...matches.map((match) => ({ path, match }))]),
    [files],
  );
  const [picked, setPicked] = useState<IRow>();
  const active = picked && rows.includes(picked) ? rows.indexOf(picked) : 1;
  const virtual = useVirtualRows(ref, rows.length, active);

  function open(row: IRow | undefined, takesFocus: boolean): void {
    setPicked(row);
    showFile(row?.path, { line: row?.match?.line, takesFocus });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const next = rowAfterKey(event.key, active, rows.length);
    if (next !== undefined) {
      setPicked(rows[next]);
      virtual.scrollToIndex(next);
    } else if (event.key === "Enter" || event.key === " ") open(rows[active], event.key === "Enter");
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={ref}
      role="listbox"
      aria-label="Matches"
      aria-activedescendant={`${id}-${active}`}
      tabIndex={0}
      onKeyDown={onKeyDown}
      className="group min-h-0 flex-1 overflow-y-auto outline-0"
    >
      <div className="relative" style={{ height: virtual.getTotalSize() }}>
        {virtual.getVirtualItems().map(({ index, start, size }) => {
          const row = rows[index] as IRow;
          return (
            <button
              key={index}
              id={`${id}-${index}`}
              type="button"
              role="option"
              tabIndex={-1}
              title={row.path}
              aria-selected={index === active}
              aria-posinset={index + 1}
              aria-setsize={rows.length}
              style={{ top: start, height: size }}
              className={clsx(
                "absolute inset-x-1 flex items-center gap-1.5 rounded px-2 text-left -outline-offset-1 outline-brand-ink hover:bg-hover",
                index === active && "group-focus-visible:outline",
                row === picked && "bg-brand/15",
              )}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => open(row, true)}
            >
              {row.match ? <Match {...row.match} /> : <Heading path={row.path} />}
            </button>
          );
        })}
      </div>
    </div>
  );
}

function Heading({ path }: { path: string }): ReactNode {
  return (
    <>
      <File className="text-ink-faint" />
      <span className="max-w-3/4 shrink-0 truncate">{nameOf(path)}</span>{" "}
      <span className="truncate text-ink-soft text-xs">{folderOf(path) !== ROOT && folderOf(path)}</span>
    </>
  );
}

const SHOWN_BEFORE = 16;

function Match({ line, before, text, after }: ITextMatch): ReactNode {
  return (
    <>
      <span className="min-w-5 shrink-0 text-right text-2xs text-ink-soft tabular-nums">{line}</span>{" "}
      <span className="truncate text-ink-soft text-xs">
        {before.length > SHOWN_BEFORE ? `…${before.slice(-SHOWN_BEFORE)}` : before}
        <mark className="rounded-xs bg-warn/25 text-ink">{text}</mark>
        {after}
      </span>
    </>
  );
}
