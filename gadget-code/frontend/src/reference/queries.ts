import type { IDocument, IFileIndex, IReferenceHit } from "@gadget/api";
import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { itemsOf } from "../service/queries.ts";
import { useServices } from "../service/services.ts";

export function useDocuments(id: string): UseQueryResult<IDocument[]> {
  const { api } = useServices();
  return useQuery({
    queryKey: ["reference", id, "documents"],
    queryFn: () => api.listDocuments({ id }),
    select: itemsOf,
  });
}

export function useFileIndex(id: string): UseQueryResult<IFileIndex> {
  const { api } = useServices();
  return useQuery({ queryKey: ["fileIndex", id], queryFn: () => api.getFileIndex({ id }) });
}

export function useHits(id: string, q: string): UseQueryResult<IReferenceHit[]> {
  const { api } = useServices();
  return useQuery({
    queryKey: ["reference", id, "hits", q],
    queryFn: () => api.searchReference({ id, query: { q } }),
    select: itemsOf,
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
}
