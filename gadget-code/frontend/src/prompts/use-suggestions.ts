import { CHECK_PROMPT, type IChatSession, type IResource, resourceKey } from "@gadget/api";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useProject, useResources } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { type ICompletionTarget, mentionOf } from "./completion-target.ts";

export interface ISuggestion {
  kind: "file" | "folder" | "skill" | "prompt" | "command";
  /** What picking it writes. */
  text: string;
  label: string;
  detail: string;
}

export interface ISuggestions {
  items: ISuggestion[];
  /** The items may then be those of an earlier query. */
  isLoading: boolean;
  problem?: string;
}

const COMPACT: ISuggestion = {
  kind: "command",
  text: "/compact",
  label: "/compact",
  detail: "Summarise the conversation. Add what to keep, if you like.",
};

const CHECK: ISuggestion = {
  kind: "command",
  text: CHECK_PROMPT,
  label: CHECK_PROMPT,
  detail: "Run the project's check on the files as they are.",
};

export function useSuggestions(
  session: IChatSession,
  target: Pick<ICompletionTarget, "kind" | "query"> | undefined,
): ISuggestions {
  const files = useFiles(session._id, target?.kind === "file" ? target.query : undefined);
  const resources = useResources(session._id, target?.kind === "command");
  const { disabledResources: disabled, checkCommand } = useProject(session.project) ?? {};

  if (target?.kind !== "command") return files;
  const switchedOn = resources.data?.items.filter((resource) => !disabled?.includes(resourceKey(resource)));
  const items = commandsFor(target.query, checkCommand ? [COMPACT, CHECK] : [COMPACT], switchedOn ?? []);
  // A whole built-in command need not wait for the drone.
  const isLoading = resources.isLoading && items[0]?.text !== `/${target.query}`;
  return { items, isLoading, problem: resources.error?.message };
}

/** One request at a time: what is typed during it makes the next one. */
function useFiles(sessionId: string, query: string | undefined): ISuggestions {
  const { api } = useServices();
  const [asked, setAsked] = useState(query);
  const { data, error, isFetching } = useQuery({
    queryKey: ["fileMatches", sessionId, asked],
    queryFn: () => api.findFiles({ id: sessionId, query: { q: asked } }),
    select: ({ items }) => items.map(fileSuggestion),
    enabled: asked !== undefined,
    placeholderData: (previous, previousQuery) =>
      asked !== undefined && previousQuery?.queryKey[2] !== undefined ? previous : undefined,
    gcTime: 0,
    retry: false,
  });
  if (asked !== query && (!isFetching || query === undefined)) setAsked(query);
  return { items: data ?? [], isLoading: isFetching || asked !== query, problem: error?.message };
}

function fileSuggestion(path: string): ISuggestion {
  const nameStart = path.lastIndexOf("/", path.length - 2) + 1;
  const kind = path.endsWith("/") ? "folder" : "file";
  return { kind, text: mentionOf(path), label: path.slice(nameStart), detail: path.slice(0, nameStart) };
}

/** Of two with one name, the first in `resources` is the one that runs. */
function commandsFor(query: string, builtIn: ISuggestion[], resources: IResource[]): ISuggestion[] {
  const offered = resources.flatMap(({ kind, name, description }): ISuggestion[] =>
    kind === "prompt" || kind === "skill" ? [{ kind, text: `/${name}`, label: `/${name}`, detail: description }] : [],
  );
  const place = ({ text }: ISuggestion): number => text.toLowerCase().indexOf(query.toLowerCase());
  return [...builtIn, ...offered]
    .filter((item, index, all) => place(item) >= 0 && all.findIndex(({ text }) => text === item.text) === index)
    .sort((a, b) => place(a) - place(b) || a.text.localeCompare(b.text));
}
