import type { IRace, IRaceHead, IScoreboard } from "@gadget/api";
import { type UseInfiniteQueryResult, type UseQueryResult, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { itemsOf } from "../service/queries.ts";
import { useServices } from "../service/services.ts";

export function raceKey(raceId: string): string[] {
  return ["races", raceId];
}

export function useRace(id: string): UseQueryResult<IRace> {
  const { api } = useServices();
  return useQuery({ queryKey: raceKey(id), queryFn: () => api.getRace({ id }) });
}

export function useRaces(projectId: string, limit: number): UseInfiniteQueryResult<IRaceHead[]> {
  const { api } = useServices();
  return useInfiniteQuery({
    queryKey: ["races", { projectId, limit }],
    queryFn: ({ pageParam }) => api.listRaces({ id: projectId, query: { limit, cursor: pageParam } }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap(itemsOf),
  });
}

export function useScoreboard(projectId: string): UseQueryResult<IScoreboard> {
  const { api } = useServices();
  return useQuery({
    queryKey: ["scoreboard", projectId],
    queryFn: () => api.getScoreboard({ id: projectId }),
    // Deleting a race's last chat session changes it, and no message says so.
    staleTime: 0,
  });
}
