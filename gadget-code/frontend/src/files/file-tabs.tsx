import clsx from "clsx";
import { ArrowLeft, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useStore } from "../storage/store.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Dialog, DialogActions } from "../ui/dialog.tsx";
import { folderOf, nameOf } from "./paths.ts";
import { useShowFile } from "./use-show-file.ts";
import type { Workbench } from "./workbench.ts";

function keepInSight(tab: HTMLLIElement): () => void {
  const observer = new ResizeObserver(() => tab.scrollIntoView({ block: "nearest", inline: "nearest" }));
  observer.observe(tab.parentElement as HTMLElement);
  return () => observer.disconnect();
}

export function FileTabs({ bench }: { bench: Workbench }): ReactNode {
  const { tabs, active } = useStore(bench.layout);
  const drafts = useStore(bench.drafts.paths);
  const showFile = useShowFile();
  const [doubted, setDoubted] = useState<string>();

  function close(path: string): void {
    setDoubted(undefined);
    bench.close(path);
    showFile(bench.layout.get().active, { replace: true, takesFocus: true });
  }
  const askToClose = (path: string): void => (drafts.has(path) ? setDoubted(path) : close(path));

  return (
    <nav
      aria-label="Open files"
      className="flex h-9 shrink-0 bg-panel shadow-[inset_0_-1px_var(--color-line)] max-sm:h-11"
    >
      <div className="flex @xl:hidden items-center border-r px-1">
        <IconButton icon={ArrowLeft} label="Back to the tree" onClick={() => showFile(undefined)} />
      </div>
      <ul className="flex min-w-0 overflow-x-auto [scrollbar-width:none]">
        {tabs.map((path) => (
          <li
            key={path}
            ref={path === active ? keepInSight : undefined}
            onAuxClick={({ button }) => button === 1 && askToClose(path)}
            className={clsx(
              "group flex shrink-0 items-center border-r pr-1",
              path === active ? "bg-canvas" : "text-ink-faint hover:text-ink",
            )}
          >
            <button
              type="button"
              title={path}
              aria-current={path === active}
              className="h-full max-w-56 truncate pr-1 pl-3"
              onClick={() => showFile(path, { takesFocus: true })}
            >
              {nameOf(path)}
              {tabs.some((other) => other !== path && nameOf(other) === nameOf(path)) && (
                <span className="text-ink-faint text-xs"> {nameOf(folderOf(path))}</span>
              )}
            </button>
            <button
              type="button"
              aria-label={`Close ${path}${drafts.has(path) ? ", which has unsaved edits" : ""}`}
              className="flex size-6 items-center justify-center rounded text-ink-faint hover:bg-hover hover:text-ink"
              onClick={() => askToClose(path)}
            >
              {drafts.has(path) && <span className="size-2 rounded-full bg-brand-ink group-hover:hidden" />}
              <X className={clsx(drafts.has(path) && "not-group-hover:hidden")} />
            </button>
          </li>
        ))}
      </ul>
      {doubted && (
        <Dialog title={`Discard your edits of “${nameOf(doubted)}”?`} onClose={() => setDoubted(undefined)}>
          <p className="mb-4 text-ink-soft">They have not been saved, and closing the file loses them.</p>
          <DialogActions>
            <Button onClick={() => setDoubted(undefined)}>Cancel</Button>
            <Button variant="danger" onClick={() => close(doubted)}>
              Discard
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </nav>
  );
}
