import type { IFact } from "@gadget/api";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { itemsOf } from "../service/queries.ts";
import { useServices } from "../service/services.ts";

/** With no project, those that hold in all. */
export function useFacts(id: string | undefined): UseQueryResult<IFact[]> {
  const { api } = useServices();
  return useQuery({
    queryKey: ["facts", id],
    queryFn: () => (id ? api.listProjectFacts({ id }) : api.listUserFacts()),
    select: itemsOf,
  });
}
