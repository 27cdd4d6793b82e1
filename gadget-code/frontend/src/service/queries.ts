// The first part of each key is what `changes.ts` invalidates.
import type {
  ArchiveStatus,
  IChatSession,
  IDrone,
  IList,
  IOpenTurn,
  IProject,
  IResourceList,
  ISessionNote,
  RouteResponse,
} from "@gadget/api";
import { type UseInfiniteQueryResult, type UseQueryResult, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { useServices } from "./services.ts";

export function itemsOf<Item>(list: IList<Item>): Item[] {
  return list.items;
}

export function useServiceInfo(): UseQueryResult<RouteResponse<"getService">> {
  const { api } = useServices();
  return useQuery({ queryKey: ["service"], queryFn: () => api.getService() });
}

export function useDrones(): UseQueryResult<IDrone[]> {
  const { api } = useServices();
  return useQuery({ queryKey: ["drones"], queryFn: () => api.listDrones(), select: itemsOf });
}

export function useProjects(): UseQueryResult<IProject[]> {
  const { api } = useServices();
  return useQuery({ queryKey: ["projects"], queryFn: () => api.listProjects(), select: itemsOf });
}

export function useProject(id: string | undefined): IProject | undefined {
  return useProjects().data?.find((project) => project._id === id);
}

export function useOpenTurns(): UseQueryResult<IOpenTurn[]> {
  const { api } = useServices();
  return useQuery({ queryKey: ["openTurns"], queryFn: () => api.listOpenTurns(), select: itemsOf });
}

export function useTurnsAwaitingApproval(): IOpenTurn[] {
  return useOpenTurns().data?.filter((turn) => turn.isWaitingForApproval) ?? [];
}

export function useChatSession(id: string): UseQueryResult<IChatSession> {
  const { api } = useServices();
  return useQuery({ queryKey: ["session", id], queryFn: () => api.getChatSession({ id }) });
}

export function useSessionNotes(id: string): UseQueryResult<ISessionNote[]> {
  const { api } = useServices();
  return useQuery({ queryKey: ["session", id, "notes"], queryFn: () => api.listSessionNotes({ id }), select: itemsOf });
}

/** Nothing announces a change to a checkout's files, so it is fetched again each time it is wanted. */
export function useResources(id: string, enabled = true): UseQueryResult<IResourceList> {
  const { api } = useServices();
  return useQuery({
    queryKey: ["resources", id],
    queryFn: () => api.listResources({ id }),
    enabled,
    staleTime: 0,
    retry: false,
  });
}

interface ISessionFilter {
  projectId?: string;
  status: ArchiveStatus;
  limit: number;
}

export function useChatSessions(filter: ISessionFilter): UseInfiniteQueryResult<IChatSession[]> {
  const { api } = useServices();
  return useInfiniteQuery({
    queryKey: ["sessions", filter],
    queryFn: ({ pageParam }) => api.listChatSessions({ query: { ...filter, cursor: pageParam } }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap(itemsOf),
  });
}
