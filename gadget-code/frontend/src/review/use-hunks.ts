import type { IReviewLine } from "@gadget/api";
import { useMemo, useState } from "react";
import { useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";
import type { IDiff } from "./use-diff.ts";

export interface IShownHunk {
  index: number;
  lines: IReviewLine[];
  /** How many unchanged lines are hidden before it. */
  hiddenAbove: number;
}

/** `count` more unchanged lines on one edge of a hunk. */
export interface IReveal {
  hunk: IShownHunk;
  edge: "above" | "below";
  count: number;
}

interface IHunks {
  hunks: IShownHunk[];
  hiddenAtEnd: number;
  reveal(wanted: IReveal): void;
}

type Revealed = Record<number, Partial<Record<IReveal["edge"], IReviewLine[]>>>;

/** A diff's hunks, with the unchanged lines that the person has asked to see around them. */
export function useHunks(sessionId: string, diff: IDiff): IHunks {
  const { api } = useServices();
  const [revealed, setRevealed] = useState<Revealed>({});

  const action = useAction(async ({ hunk, edge, count }: IReveal) => {
    const { old = 0, new: number = 0 } = hunk.lines.at(edge === "above" ? 0 : -1) ?? {};
    // Against no earlier version, a file's diff is the file itself.
    const query = { after: diff.blobs.after, offset: edge === "above" ? number - 1 - count : number, limit: count };
    const page = await api.readDiff({ id: sessionId, query });
    const lines = page.lines.map((line) => ({ ...line, hunk: hunk.index, old: (line.new ?? 0) + old - number }));
    setRevealed((before) => {
      const known = before[hunk.index]?.[edge] ?? [];
      const all = edge === "above" ? [...lines, ...known] : [...known, ...lines];
      return { ...before, [hunk.index]: { ...before[hunk.index], [edge]: all } };
    });
  });

  const shown = useMemo(() => {
    const grouped = [...Map.groupBy(diff.lines, ({ hunk }) => hunk).values()];
    let shownUpTo = 0;
    const hunks = grouped.map((own, index): IShownHunk => {
      const lines = [...(revealed[index]?.above ?? []), ...own, ...(revealed[index]?.below ?? [])];
      const hiddenAbove = (lines[0]?.new ?? 1) - 1 - shownUpTo;
      shownUpTo = lines.findLast((line) => line.new)?.new ?? 0;
      return { index, lines, hiddenAbove };
    });
    return { hunks, hiddenAtEnd: diff.left > 0 ? 0 : diff.newLineCount - shownUpTo };
  }, [diff, revealed]);

  return { ...shown, reveal: (wanted) => void (action.isPending || action.mutate(wanted)) };
}
