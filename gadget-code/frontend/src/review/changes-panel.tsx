import { messageOf } from "@gadget/api";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { GitCompareArrows, GitPullRequestArrow } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useNavigate, useSearchParams } from "react-router";
import { usePanelSearch } from "../panels/panel-address.ts";
import type { IPanelProps } from "../panels/panel-props.ts";
import { useServices } from "../service/services.ts";
import { buttonClass } from "../ui/button.tsx";
import { Callout } from "../ui/callout.tsx";
import { EmptyState, ErrorState, Loading } from "../ui/states.tsx";
import { ChangesView } from "./changes-view.tsx";
import { CommentTray } from "./comment-tray.tsx";
import { ScopePicker } from "./scope-picker.tsx";

export default function ChangesPanel({ session, reader }: IPanelProps): ReactNode {
  const navigate = useNavigate();
  const panelSearch = usePanelSearch();
  const turnId = useSearchParams()[0].get("turn") ?? undefined;
  const [toolbar, setToolbar] = useState<HTMLElement | null>(null);
  const pick = (turn: string | undefined): unknown =>
    navigate({ search: panelSearch("changes", turn ? { turn } : {}) });
  return (
    <section aria-label="Changes" className="@container flex min-w-0 flex-1 flex-col">
      <h2 className="sr-only">Changes</h2>
      <div className="flex h-11 shrink-0 items-center gap-1.5 border-b pr-3 pl-2 max-sm:h-13">
        <ScopePicker reader={reader} turnId={turnId} onPick={pick} />
        <div ref={setToolbar} className="flex min-w-0 flex-1 items-center gap-0.5" />
        <Link to={{ search: panelSearch("ship") }} className={buttonClass("plain", "small")}>
          <GitPullRequestArrow /> Ship
        </Link>
      </div>
      <Changes key={turnId} sessionId={session._id} turnId={turnId} toolbar={toolbar} />
      <CommentTray sessionId={session._id} />
    </section>
  );
}

interface IChangesProps {
  sessionId: string;
  turnId: string | undefined;
  toolbar: HTMLElement | null;
}

function Changes({ sessionId, turnId, toolbar }: IChangesProps): ReactNode {
  const { api } = useServices();
  const panelSearch = usePanelSearch();
  const path = useSearchParams()[0].get("path") ?? "";
  // The page is fetched by a path on it, which stays the same while the person moves among its files.
  const [pagePath, setPagePath] = useState(path);
  const query = useQuery({
    queryKey: ["checkout", sessionId, "changes", turnId, pagePath],
    queryFn: () => api.listChanges({ id: sessionId, query: { turnId, path: pagePath } }),
    placeholderData: keepPreviousData,
    // A terminal or a running program changes files without a word.
    staleTime: 0,
  });
  const page = query.data;
  const current = page?.files.find((file) => file.path === path || file.oldPath === path)?.path;
  if (page && !current && path !== pagePath) setPagePath(path);

  if (!page?.total && query.error) return <ErrorState error={query.error} onRetry={query.refetch} />;
  if (!page) return <Loading />;
  if (page.total === 0) {
    return (
      <EmptyState
        icon={GitCompareArrows}
        title={turnId ? "This turn has changed no files" : "No changes on this branch"}
      >
        {turnId
          ? "Pick another turn, or the whole branch."
          : "What the agent or you change appears here, to review, comment on or revert."}
      </EmptyState>
    );
  }
  return (
    <>
      <ChangesView
        {...{ sessionId, turnId, page, current, toolbar }}
        searchOf={(path) => panelSearch("changes", { ...(turnId && { turn: turnId }), path })}
      />
      {query.error && (
        <div className="border-t p-2">
          <Callout tone="warning">These changes may be out of date. {messageOf(query.error)}</Callout>
        </div>
      )}
    </>
  );
}
