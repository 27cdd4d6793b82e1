import type { ISearchHit } from "@gadget/api";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Archive, History } from "lucide-react";
import { Fragment, type ReactNode, useEffect, useState } from "react";
import { useNavigate } from "react-router";
import { chatSessionPath } from "../service/addresses.ts";
import { useProjects } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { TimeAgo } from "../ui/time-ago.tsx";
import type { IEntry, IGroup } from "./entries.ts";

const PAUSE_MS = 150;
const FEWEST_CHARACTERS = 2;

/** `listed` are the entries above it, which already offer most chat sessions by their names. */
export function usePastChatsGroup(query: string, listed: IEntry[]): IGroup {
  const { api } = useServices();
  const navigate = useNavigate();
  const projects = useProjects().data;
  const isWanted = query.length >= FEWEST_CHARACTERS;
  const [asked, setAsked] = useState("");
  useEffect(() => {
    if (!isWanted) return setAsked("");
    const timer = setTimeout(() => setAsked(query), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [query, isWanted]);
  const { data, error, isFetching } = useQuery({
    queryKey: ["search", asked],
    queryFn: async () => (asked ? (await api.searchChatSessions({ query: { q: asked } })).items : []),
    placeholderData: keepPreviousData,
    gcTime: 0,
    retry: false,
  });

  function entryOf(hit: ISearchHit): IEntry {
    const { sessionId, projectId, turnId, name, isArchived, time } = hit;
    const project = projects?.find(({ _id }) => _id === projectId)?.name;
    return {
      id: turnId ?? sessionId,
      name,
      detail: [project, isArchived && "Archived"].filter(Boolean).join(" · "),
      icon: isArchived ? Archive : History,
      aside: <TimeAgo time={time} />,
      excerpt: turnId && <Snippet {...hit} />,
      run: () => navigate(`${chatSessionPath(projectId, sessionId)}${turnId ? `?turn=${turnId}` : ""}`),
    };
  }

  const title = "Past chats";
  if (!isWanted) return { title, entries: [] };
  const hits = data?.filter(({ turnId, sessionId }) => turnId || !listed.some(({ id }) => id === sessionId)) ?? [];
  return { title, entries: hits.map(entryOf), problem: error?.message, isLoading: isFetching || asked !== query };
}

function Snippet({ snippet, highlights }: ISearchHit): ReactNode {
  return (
    <>
      {highlights.map(({ from, to }, index) => (
        <Fragment key={from}>
          {snippet.slice(highlights[index - 1]?.to ?? 0, from)}
          <mark className="rounded-xs bg-warn/25 text-ink">{snippet.slice(from, to)}</mark>
        </Fragment>
      ))}
      {snippet.slice(highlights.at(-1)?.to ?? 0)}
    </>
  );
}
