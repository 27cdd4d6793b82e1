import type { IChangedFile, IChangesPage, IRevert } from "@gadget/api";
import { ChevronDown, ChevronsDownUp, ChevronsUpDown, ChevronUp, Columns2, Rows2 } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useLayoutEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { useLocation, useNavigate } from "react-router";
import { z } from "zod";
import { usePanelSearch } from "../panels/panel-address.ts";
import { useServices } from "../service/services.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { countOf, wholeNumber } from "../ui/format.ts";
import { LineCounts } from "../ui/marks.tsx";
import { FileCard } from "./file-card.tsx";
import { FileList } from "./file-list.tsx";
import { type IAskedRevert, RevertDialog } from "./revert-dialog.tsx";
import { cardsIn, useFileSteps } from "./use-file-steps.ts";

const NARROWEST_SPLIT_PIXELS = 700;

interface IChangesViewProps {
  sessionId: string;
  turnId: string | undefined;
  page: IChangesPage;
  /** The file that the address names, if it is on this page. */
  current: string | undefined;
  searchOf(path: string): string;
  /** The place in the panel's header for this view's own controls. */
  toolbar: HTMLElement | null;
}

/** One page of changed files. */
export function ChangesView({ sessionId, turnId, page, current, searchOf, toolbar }: IChangesViewProps): ReactNode {
  const { storage } = useServices();
  const navigate = useNavigate();
  const panelSearch = usePanelSearch();
  const visit = useLocation().key;
  const scroller = useRef<HTMLDivElement>(null);
  const [prefersSplit, setPrefersSplit] = useState(() => storage.read("split-diffs", z.boolean()) ?? true);
  const [isWide, setIsWide] = useState(true);
  const [closed, setClosed] = useState<ReadonlySet<string>>(new Set());
  const [asked, setAsked] = useState<IAskedRevert>();
  const open = (path: string): unknown => navigate({ search: searchOf(path) }, { replace: true });
  const step = useFileSteps({ scroller, page, open });

  useLayoutEffect(() => {
    const element = scroller.current as HTMLElement;
    const observer = new ResizeObserver(() => setIsWide(element.clientWidth >= NARROWEST_SPLIT_PIXELS));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  // Each visit counts, so that following the same link again goes to the file again.
  useEffect(() => {
    setClosed((before) => new Set([...before].filter((path) => path !== current)));
    const card = cardsIn(scroller.current).find(({ dataset }) => dataset.path === current);
    card?.scrollIntoView();
    if (!document.activeElement?.matches("textarea")) card?.querySelector("button")?.focus({ preventScroll: true });
  }, [current, visit]);

  const onToggle = useCallback((path: string) => {
    setClosed((before) => new Set(before.has(path) ? [...before].filter((one) => one !== path) : [...before, path]));
    const card = cardsIn(scroller.current).find(({ dataset }) => dataset.path === path);
    // A file that is closed from its stuck header would take the header out of view.
    requestAnimationFrame(() => card?.firstElementChild?.scrollIntoView({ block: "nearest" }));
  }, []);
  const onRevert = useCallback((file: IChangedFile, revert: IRevert) => setAsked({ file, revert }), []);

  function switchLayout(): void {
    storage.write("split-diffs", !prefersSplit);
    setPrefersSplit(!prefersSplit);
  }

  const areAllClosed = page.files.every(({ path }) => closed.has(path));
  return (
    <>
      {toolbar &&
        createPortal(
          <>
            <span className="flex min-w-0 flex-1 items-center gap-2.5 overflow-hidden whitespace-nowrap text-ink-faint">
              <span className="@max-lg:hidden">{countOf(page.total, "file")}</span> <LineCounts {...page} />
            </span>
            <IconButton
              icon={ChevronUp}
              label="Previous file (K)"
              className="@max-lg:hidden"
              onClick={() => step(-1)}
            />
            <IconButton icon={ChevronDown} label="Next file (J)" className="@max-lg:hidden" onClick={() => step(1)} />
            <IconButton
              icon={areAllClosed ? ChevronsUpDown : ChevronsDownUp}
              label={areAllClosed ? "Expand all files" : "Collapse all files"}
              onClick={() => setClosed(new Set(areAllClosed ? [] : page.files.map(({ path }) => path)))}
            />
            {isWide && (
              <IconButton
                icon={prefersSplit ? Rows2 : Columns2}
                label={prefersSplit ? "Show unified" : "Show side by side"}
                onClick={switchLayout}
              />
            )}
          </>,
          toolbar,
        )}
      <div ref={scroller} data-scroller className="min-h-0 flex-1 overflow-y-auto [container-type:size]">
        <div key={page.offset} className="@6xl:flex min-h-full">
          {page.total > 1 && <FileList files={page.files} current={current} searchOf={searchOf} />}
          <div className="min-w-0 flex-1 @6xl:not-first:border-l">
            {page.files.map((file) => (
              <FileCard
                key={file.path}
                {...{ sessionId, file, onToggle, onRevert }}
                fileSearch={panelSearch("files", { path: file.path })}
                isSplit={prefersSplit && isWide}
                isOpen={!closed.has(file.path)}
              />
            ))}
          </div>
        </div>
      </div>
      {page.total > page.files.length && <Pages page={page} onOpen={open} />}
      {asked && <RevertDialog {...asked} sessionId={sessionId} turnId={turnId} onClose={() => setAsked(undefined)} />}
    </>
  );
}

function Pages({ page, onOpen }: { page: IChangesPage; onOpen(path: string): void }): ReactNode {
  const { offset, files, total, previous, next } = page;
  const [first, last, all] = [offset + 1, offset + files.length, total].map(wholeNumber);
  return (
    <nav aria-label="Pages of files" className="flex shrink-0 items-center gap-1.5 border-t py-1.5 pr-3 pl-4">
      <span className="flex-1 text-ink-faint text-xs">
        Files {first}–{last} of {all}
      </span>
      <Button size="small" disabled={previous === null} onClick={() => previous && onOpen(previous)}>
        Previous page
      </Button>
      <Button size="small" disabled={next === null} onClick={() => next && onOpen(next)}>
        Next page
      </Button>
    </nav>
  );
}
