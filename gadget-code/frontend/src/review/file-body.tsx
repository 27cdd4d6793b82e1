import { type IChangedFile, type IRevert, messageOf, REVIEW_LIMITS } from "@gadget/api";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "../ui/button.tsx";
import { Callout } from "../ui/callout.tsx";
import { countOf } from "../ui/format.ts";
import { Loading } from "../ui/states.tsx";
import { FileDiff } from "./file-diff.tsx";
import { factOfDiff, factsOf } from "./file-facts.ts";
import { useDiff } from "./use-diff.ts";

const LINE_PIXELS = 20;

interface IFileBodyProps {
  sessionId: string;
  file: IChangedFile;
  isSplit: boolean;
  onRevert?(file: IChangedFile, revert: IRevert): void;
}

/** A file's diff, which is fetched when it comes into view. */
export function FileBody({ sessionId, file, isSplit, onRevert }: IFileBodyProps): ReactNode {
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
          onRevertHunk={onRevert && ((hunk) => onRevert(file, { path: file.path, ...diff.blobs, hunk }))}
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
