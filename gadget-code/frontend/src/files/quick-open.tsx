import { File } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useId, useState } from "react";
import { useServices } from "../service/services.ts";
import { ErrorCallout } from "../ui/callout.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { folderOf, nameOf, ROOT } from "./paths.ts";
import { useShowFile } from "./use-show-file.ts";
import { useTypedQuery } from "./use-typed-query.ts";
import type { Workbench } from "./workbench.ts";

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

function reveal(option: HTMLElement | null): void {
  option?.scrollIntoView({ block: "nearest" });
}

export function QuickOpen({ bench, onClose }: { bench: Workbench; onClose(): void }): ReactNode {
  const { api } = useServices();
  const showFile = useShowFile();
  const listId = useId();
  const [typed, setTyped] = useState("");
  const [index, setIndex] = useState(0);
  // Enter may come before the matches of what was typed.
  const [isChosen, setIsChosen] = useState(false);
  const [, name = "", line] = /^(.*?)(?::(\d*)(?::\d*)?)?$/s.exec(typed.trim()) ?? [];

  const id = bench.client.sessionId;
  const { query, isCurrent } = useTypedQuery(["quickOpen", id], name, async (q) => {
    const files = (await api.findFiles({ id, query: { q } })).items.filter((path) => !path.endsWith("/"));
    return q ? files : [...new Set([...bench.layout.get().tabs.toReversed(), ...files])];
  });
  const paths = query.data ?? [];

  const open = (path: string): void => showFile(path, { line: Number(line) || undefined, takesFocus: true });
  const openChosen = useEffectEvent(() => {
    setIsChosen(false);
    if (paths[index]) open(paths[index]);
  });
  useEffect(() => {
    if (isChosen && isCurrent) openChosen();
  }, [isChosen, isCurrent]);

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step) setIndex((index + step + paths.length) % paths.length || 0);
    else if (event.key === "Enter" && !event.nativeEvent.isComposing) setIsChosen(true);
    else return;
    event.preventDefault();
  }

  return (
    <Dialog title="Go to file" onClose={onClose}>
      <input
        role="combobox"
        aria-label="File name"
        aria-expanded={paths.length > 0}
        aria-controls={listId}
        aria-activedescendant={paths[index] && `${listId}-${index}`}
        placeholder="A few letters of its path, and :line if you like"
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        maxLength={500}
        className="control mb-2"
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          setIndex(0);
        }}
        onKeyDown={onKeyDown}
      />
      <div
        id={listId}
        role="listbox"
        tabIndex={-1}
        aria-label="Matching files"
        className="max-h-80 overflow-y-auto empty:hidden"
      >
        {paths.map((path, at) => (
          <button
            key={path}
            ref={at === index ? reveal : undefined}
            id={`${listId}-${at}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={at === index}
            className="flex h-7 w-full items-center gap-2 rounded-md px-2 text-left hover:bg-hover aria-selected:bg-brand/15 max-sm:h-10"
            onClick={() => open(path)}
          >
            <File className="text-ink-faint" />
            <span className="max-w-3/4 shrink-0 truncate">{nameOf(path)}</span>{" "}
            <span className="truncate text-ink-soft text-xs">{folderOf(path) !== ROOT && folderOf(path)}</span>
          </button>
        ))}
      </div>
      <ErrorCallout error={query.error} />
      {paths.length === 0 && !query.error && (
        <p role="status" className="px-2 py-1 text-ink-faint">
          {isCurrent ? "No file matches. Files that git ignores are only in the tree." : "Looking…"}
        </p>
      )}
    </Dialog>
  );
}
