import type { ICommits } from "@gadget/api";
import { type ReactNode, useState } from "react";
import { wholeNumber } from "../ui/format.ts";

const ROWS_AT_FIRST = 6;

interface IShortListProps {
  label: string;
  /** May be more than there are rows. */
  total: number;
  rows: ReactNode[];
}

export const ROW = "flex h-7.5 items-center gap-2.5 px-2.5 -outline-offset-2 max-sm:h-9";

export function ShortList({ label, total, rows }: IShortListProps): ReactNode {
  const [isWhole, setIsWhole] = useState(false);
  const shown = isWhole ? rows : rows.slice(0, ROWS_AT_FIRST);
  const more = wholeNumber(total - shown.length);
  if (total === 0) return null;
  return (
    <ul aria-label={label} className="divide-y overflow-hidden rounded-lg border bg-canvas">
      {shown}
      {shown.length < rows.length ? (
        <li>
          <button
            type="button"
            className={`${ROW} w-full text-ink-soft hover:bg-hover`}
            onClick={() => setIsWhole(true)}
          >
            Show {more} more
          </button>
        </li>
      ) : (
        shown.length < total && <li className={`${ROW} text-ink-faint`}>and {more} more</li>
      )}
    </ul>
  );
}

export function CommitList({ label, commits }: { label: string; commits: ICommits }): ReactNode {
  const rows = commits.items.map(({ hash, subject, author }) => (
    <li key={hash} className={ROW}>
      <span className="font-mono text-ink-faint text-xs">{hash.slice(0, 7)}</span>
      <span className="min-w-0 flex-1 truncate" title={subject}>
        {subject}
      </span>
      <span className="@max-md:hidden max-w-32 truncate text-ink-faint text-xs">{author}</span>
    </li>
  ));
  return <ShortList label={label} total={commits.total} rows={rows} />;
}
