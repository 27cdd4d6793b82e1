import { type IChangedFile, type IRevert, messageOf, REVIEW_LIMITS } from "@gadget/api";
import clsx from "clsx";
import { ChevronRight, FileCode, MessageSquare, Undo2 } from "lucide-react";
import { memo, type ReactNode, useEffect, useRef, useState } from "react";
import { Link } from "react-router";
import { Button, buttonClass, IconButton } from "../ui/button.tsx";
import { Callout } from "../ui/callout.tsx";
import { countOf } from "../ui/format.ts";
import { Loading } from "../ui/states.tsx";
import { Tooltip } from "../ui/tooltip.tsx";
import { useComments, useCommentsOn } from "./comments.ts";
import { FileDiff } from "./file-diff.tsx";
import { factOfDiff, factsOf } from "./file-facts.ts";
import { FileName } from "./file-name.tsx";
import { blobsOf, useDiff } from "./use-diff.ts";

const LINE_PIXELS = 20;

interface IFileCardProps {
  sessionId: string;
  file: IChangedFile;
  /** The search part of the address that opens the file itself. */
  fileSearch: string;
  isSplit: boolean;
  isOpen: boolean;
  onToggle(path: string): void;
  onRevert(file: IChangedFile, revert: IRevert): void;
}

export const FileCard = memo(function FileCard(props: IFileCardProps): ReactNode {
  const { sessionId, file, fileSearch, isOpen, onToggle, onRevert } = props;
  const { path } = file;
  const commentCount = useCommentsOn(useComments(sessionId), path).filter(({ text }) => text).length;
  return (
    // The last file is a screen high, so that every file can be scrolled to the top.
    <section
      aria-label={path}
      data-path={path}
      tabIndex={-1}
      className="not-last:border-b bg-canvas outline-0 last:min-h-[100cqh]"
    >
      <div className="sticky top-0 z-10 -mb-px flex h-9 items-center gap-0.5 border-b bg-panel pr-2 max-sm:h-11">
        <h3 className="flex h-full min-w-0 flex-1">
          <button
            type="button"
            aria-expanded={isOpen}
            onClick={() => onToggle(path)}
            className="flex min-w-0 flex-1 items-center gap-2 pr-2 pl-3 text-left"
          >
            <ChevronRight className={clsx("text-ink-faint transition-transform", isOpen && "rotate-90")} />
            <FileName file={file}>
              {commentCount > 0 && (
                <span className="flex items-center gap-1 text-brand-ink text-xs">
                  <MessageSquare aria-label="Comments:" /> {commentCount}
                </span>
              )}
            </FileName>
          </button>
        </h3>
        {file.after ? (
          <Tooltip text="Open file">
            <Link to={{ search: fileSearch }} aria-label="Open file" className={buttonClass("quiet", "icon")}>
              <FileCode />
            </Link>
          </Tooltip>
        ) : (
          <span className="w-7 max-sm:w-9" />
        )}
        <IconButton icon={Undo2} label="Revert file" onClick={() => onRevert(file, { path, ...blobsOf(file) })} />
      </div>
      {isOpen && <FileBody {...props} />}
    </section>
  );
});

function FileBody({ sessionId, file, isSplit, onRevert }: IFileCardProps): ReactNode {
  const body = useRef<HTMLDivElement>(null);
  const [isNear, setIsNear] = useState(false);
  useEffect(() => {
    const options = { root: body.current?.closest("[data-scroller]"), rootMargin: "400px 0px" };
    const observer = new IntersectionObserver((entries) => setIsNear(entries.at(-1)?.isIntersecting ?? false), options);
    if (body.current) observer.observe(body.current);
    return () => observer.disconnect();
  }, []);

  const isContentSame = file.before?.blob === file.after?.blob;
  const query = useDiff(sessionId, file, isNear && !isContentSame);
  const diff = isContentSame ? undefined : query.data;
  const facts = [...factsOf(file), diff && factOfDiff(file, diff)].filter(Boolean);
  const expectedLines = Math.min(
    file.added + file.removed + (file.status === "modified" ? 6 : 0),
    REVIEW_LIMITS.pageLines,
  );
  const expectedHeight = Math.max(expectedLines, 2) * LINE_PIXELS;
  return (
    <div
      ref={body}
      className="pt-px"
      style={{ contentVisibility: "auto", containIntrinsicHeight: `auto ${expectedHeight}px` }}
    >
      {facts.length > 0 && (
        <p className="wrap-anywhere py-2.5 pr-3 pl-8.5 text-ink-soft text-xs">{facts.join(" · ")}</p>
      )}
      {diff && (
        <FileDiff
          key={`${diff.blobs.before} ${diff.blobs.after}`}
          {...{ sessionId, file, diff, isSplit }}
          onRevertHunk={(hunk) => onRevert(file, { path: file.path, ...diff.blobs, hunk })}
        />
      )}
      {!diff && !isContentSame && !query.error && (
        <div className="flex items-start overflow-hidden *:p-2.5" style={{ height: expectedHeight }}>
          {isNear && <Loading />}
        </div>
      )}
      {diff && diff.left > 0 && (
        <div className="flex justify-center border-t p-2">
          <Button size="small" isBusy={query.isFetching} onClick={() => query.fetchNextPage()}>
            Show more ({countOf(diff.left, "line")} left)
          </Button>
        </div>
      )}
      {query.error && (
        <div className="p-2">
          <Callout
            tone="error"
            action={
              !diff && (
                <Button size="small" onClick={() => query.refetch()}>
                  Try again
                </Button>
              )
            }
          >
            {messageOf(query.error)}
          </Callout>
        </div>
      )}
    </div>
  );
}
