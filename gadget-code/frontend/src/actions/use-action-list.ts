import type { IActionList } from "@gadget/api";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useServices } from "../service/services.ts";

export function useActionList(id: string): UseQueryResult<IActionList> {
  const { api } = useServices();
  return useQuery({
    queryKey: ["checkout", id, "actions"],
    queryFn: () => api.listActions({ id }),
    // A terminal may have changed package.json, and a drone that was restarted announces nothing.
    staleTime: 0,
    refetchInterval: 10_000,
  });
}
