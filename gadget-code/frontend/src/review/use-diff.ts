import type { IChangedFile, IDiffPage, IDiffQuery } from "@gadget/api";
import { keepPreviousData, type UseInfiniteQueryResult, useInfiniteQuery } from "@tanstack/react-query";
import { useServices } from "../service/services.ts";
import { hasLink } from "./file-facts.ts";

type Blobs = Pick<IDiffQuery, "before" | "after">;

/** The pages fetched so far, as one. `blobs` says which versions they are of, while newer ones are on their way. */
export interface IDiff extends IDiffPage {
  blobs: Blobs;
}

export function blobsOf({ before, after }: IChangedFile): Blobs {
  return { before: before?.blob, after: after?.blob };
}

function joined({ pages }: { pages: IDiff[] }): IDiff {
  return { ...(pages.at(-1) as IDiff), lines: pages.flatMap(({ lines }) => lines) };
}

/** A link's target is no line of text, and lacks no newline. */
function joinedTargets(data: { pages: IDiff[] }): IDiff {
  const diff = joined(data);
  return { ...diff, lines: diff.lines.map((line) => ({ ...line, ending: undefined })) };
}

/** Two blobs' diff never changes, so a file is fetched again only when it has. */
export function useDiff(sessionId: string, file: IChangedFile, enabled: boolean): UseInfiniteQueryResult<IDiff> {
  const { api } = useServices();
  const blobs = blobsOf(file);
  return useInfiniteQuery({
    queryKey: ["diff", sessionId, blobs],
    queryFn: async ({ pageParam }) => ({
      ...(await api.readDiff({ id: sessionId, query: { ...blobs, offset: pageParam } })),
      blobs,
    }),
    initialPageParam: 0,
    getNextPageParam: ({ left, lines }, _pages, offset) => (left > 0 ? offset + lines.length : null),
    select: hasLink(file) ? joinedTargets : joined,
    placeholderData: keepPreviousData,
    staleTime: "static",
    enabled,
  });
}
