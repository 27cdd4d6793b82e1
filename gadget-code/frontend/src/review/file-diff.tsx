import type { IChangedFile } from "@gadget/api";
import { Undo2 } from "lucide-react";
import { type CSSProperties, Fragment, type ReactNode, useMemo } from "react";
import { Button } from "../ui/button.tsx";
import { type ILineRange, locate, quoteOf } from "./comment.ts";
import { CommentCard } from "./comment-card.tsx";
import { useComments, useCommentsOn } from "./comments.ts";
import { hasLink } from "./file-facts.ts";
import { GapBar } from "./gap-bar.tsx";
import { HunkView } from "./hunk-view.tsx";
import type { Side } from "./rows.ts";
import type { IDiff } from "./use-diff.ts";
import { useHunks } from "./use-hunks.ts";
import { useLinePicking } from "./use-line-picking.ts";

interface IFileDiffProps {
  sessionId: string;
  file: IChangedFile;
  diff: IDiff;
  isSplit: boolean;
  onRevertHunk?(hunk: number): void;
}

/** A file's lines, and the comments on them. */
export function FileDiff({ sessionId, file, diff, isSplit, onRevertHunk }: IFileDiffProps): ReactNode {
  const { hunks, hiddenAtEnd, reveal } = useHunks(sessionId, diff);
  const comments = useComments(sessionId);
  const lines = useMemo(() => hunks.flatMap((hunk) => hunk.lines), [hunks]);
  const placed = useCommentsOn(comments, file.path).map((comment) => ({ comment, range: locate(comment, lines) }));
  const blobOf = (side: Side): string => (side === "old" ? diff.blobs.before : diff.blobs.after) ?? "";

  const { picking, handlers } = useLinePicking((picked, isExtension) => {
    const open = placed.findLast(({ comment, range }) => comment.draft !== undefined && range?.side === picked.side);
    const ends = [picked, (isExtension && open?.range) || picked].flatMap(({ start, end }) => [start, end]);
    const quote = quoteOf(lines, { side: picked.side, start: Math.min(...ends), end: Math.max(...ends) });
    const place = { path: file.path, side: picked.side, blob: blobOf(picked.side), quote };
    // An editor with nothing in it moves to the new lines, rather than staying behind.
    if (open && (isExtension || open.comment.draft + open.comment.text === "")) {
      comments.remove([open.comment]);
      comments.begin({ ...open.comment, ...place });
    } else comments.begin({ ...place, text: "" });
  });

  function under(side: Side, number: number | undefined): ReactNode {
    const here = placed.filter(({ range }) => range?.side === side && range.end === number);
    return here.length > 0 && here.map((one) => <CommentCard key={one.comment.id} comments={comments} {...one} />);
  }

  const hasBothSides = Boolean(diff.blobs.before && diff.blobs.after);
  const layout = !hasBothSides ? "one-sided" : isSplit ? "split" : "unified";
  const picked = [picking, ...placed.map(({ range }) => range)].filter((range): range is ILineRange => Boolean(range));
  const highest = Math.max(...lines.slice(-200).flatMap((line) => [line.old ?? 0, line.new ?? 0]), 10);
  const language = file.path.split(/[./]/).at(-1) ?? "";
  return (
    <>
      {placed
        .filter(({ range }) => !range)
        .map(({ comment }) => (
          <CommentCard
            key={comment.id}
            comments={comments}
            comment={comment}
            isOutdated={comment.blob !== blobOf(comment.side)}
          />
        ))}
      <div
        {...handlers}
        data-layout={layout}
        style={{ "--number-width": `${String(highest).length + 1.5}ch` } as CSSProperties}
        className="code data-[selecting=new]:**:data-[line=old]:select-none data-[selecting=old]:**:data-[line=new]:select-none"
      >
        {hunks.map((hunk) => (
          <Fragment key={hunk.index}>
            <GapBar hidden={hunk.hiddenAbove} earlier={hunks[hunk.index - 1]} later={hunk} onReveal={reveal}>
              {onRevertHunk &&
                hasBothSides &&
                !hasLink(file) &&
                (hunks.length > 1 || diff.left > 0 || hunk.hiddenAbove > 0) && (
                  <Button
                    variant="quiet"
                    size="small"
                    icon={Undo2}
                    className="font-normal"
                    onClick={() => onRevertHunk(hunk.index)}
                  >
                    Revert hunk
                  </Button>
                )}
            </GapBar>
            <HunkView
              key={hunk.lines[0]?.new}
              lines={hunk.lines}
              tabStop={lines[0]}
              {...{ language, layout, picked, under }}
            />
          </Fragment>
        ))}
        {hunks.length > 0 && <GapBar hidden={hiddenAtEnd} earlier={hunks.at(-1)} later={undefined} onReveal={reveal} />}
      </div>
    </>
  );
}
