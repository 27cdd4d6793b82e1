import type { IListedSchedule, IScheduleRun } from "@gadget/api";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { itemsOf } from "../service/queries.ts";
import { useServices } from "../service/services.ts";

export function useSchedules(id: string): UseQueryResult<IListedSchedule[]> {
  const { api } = useServices();
  return useQuery({ queryKey: ["schedules", id], queryFn: () => api.listSchedules({ id }), select: itemsOf });
}

export function useRuns(id: string): UseQueryResult<IScheduleRun[]> {
  const { api } = useServices();
  return useQuery({
    queryKey: ["schedules", id, "runs"],
    queryFn: () => api.listScheduleRuns({ id }),
    select: itemsOf,
  });
}
