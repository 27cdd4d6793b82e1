import type { ITextMatches } from "@gadget/api";
import { hasCode } from "@gadget/api";
import clsx from "clsx";
import { ArrowLeft, CaseSensitive, type LucideIcon, Regex, TextSearch as SearchIcon, SearchX } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { useLocation } from "react-router";
import { useServices } from "../service/services.ts";
import { useStore } from "../storage/store.ts";
import { IconButton, Spinner } from "../ui/button.tsx";
import { ErrorCallout } from "../ui/callout.tsx";
import { countOf } from "../ui/format.ts";
import { EmptyState, Loaded } from "../ui/states.tsx";
import { MatchList } from "./match-list.tsx";
import { useShowFile } from "./use-show-file.ts";
import { useTypedQuery } from "./use-typed-query.ts";
import type { Workbench } from "./workbench.ts";

export function TextSearch({ bench }: { bench: Workbench }): ReactNode {
  const { api } = useServices();
  const { search } = useStore(bench.layout);
  const location = useLocation();
  const showFile = useShowFile();
  const field = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const id = bench.client.sessionId;
  const { query, isCurrent } = useTypedQuery(["checkout", id, "search"], search, async (asked) =>
    asked.q ? api.searchFiles({ id, query: asked }) : null,
  );

  useEffect(() => {
    if (new URLSearchParams(location.search).get("find") !== "text") return;
    field.current?.focus();
    field.current?.select();
  }, [location]);

  function leave(): void {
    bench.change({ side: "tree" });
    showFile(undefined, { replace: true });
  }

  const toggle = (name: "matchCase" | "regex", icon: LucideIcon, label: string): ReactNode => (
    <IconButton
      icon={icon}
      label={label}
      aria-pressed={search[name]}
      className={clsx("[&>svg]:size-4", search[name] && "bg-brand/20! text-brand-ink!")}
      onClick={() => bench.change({ search: { ...search, [name]: !search[name] } })}
    />
  );

  return (
    <search className="flex min-h-0 flex-1 flex-col">
      <div className="flex h-9 shrink-0 items-center gap-0.5 border-b px-1 max-sm:h-11">
        <IconButton icon={ArrowLeft} label="Close the search" onClick={leave} />
        <input
          ref={field}
          aria-label="Search in files"
          placeholder="Search in files"
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          maxLength={1000}
          className="control h-7! min-w-0 px-2 max-sm:h-9!"
          value={search.q}
          onChange={({ target }) => bench.change({ search: { ...search, q: target.value } })}
          onKeyDown={({ key }) => (key === "ArrowDown" || key === "Enter") && list.current?.focus()}
        />
        {toggle("matchCase", CaseSensitive, "Match case")}
        {toggle("regex", Regex, "Regular expression")}
      </div>
      {search.q === "" ? (
        <EmptyState icon={SearchIcon} title="Search every file">
          Binary files and those that git ignores are skipped.
        </EmptyState>
      ) : hasCode(query.error, "invalid") ? (
        <div className="p-2">
          <ErrorCallout error={query.error} />
        </div>
      ) : (
        <Loaded query={{ data: query.data ?? undefined, error: query.error, refetch: query.refetch }}>
          {(found) => (
            <>
              <p role="status" className="flex items-center gap-2 px-3 pt-2 text-ink-faint text-xs">
                {summaryOf(found)} {!isCurrent && <Spinner />}
              </p>
              {found.files.length > 0 ? (
                <MatchList ref={list} files={found.files} />
              ) : (
                <EmptyState icon={SearchX} title="Nothing found">
                  Try other words, or check the two switches.
                </EmptyState>
              )}
            </>
          )}
        </Loaded>
      )}
    </search>
  );
}

function summaryOf({ files, isPartial }: ITextMatches): string {
  const count = files.reduce((sum, { matches }) => sum + matches.length, 0);
  const found = `${countOf(count, "match", "matches")} in ${countOf(files.length, "file")}`;
  return isPartial ? `${found}, and more. Narrow the search.` : found;
}
