import type { IInboxItem } from "@gadget/api";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { chatSessionPath, schedulesPath } from "../service/addresses.ts";
import { itemsOf } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { countOf } from "../ui/format.ts";

export function useInbox(): UseQueryResult<IInboxItem[]> {
  const { api } = useServices();
  return useQuery({ queryKey: ["inbox"], queryFn: () => api.listInbox(), select: itemsOf });
}

/** A run that could not start has no chat session. */
export function pathOfOutcome({ project, session, schedule }: IInboxItem): string {
  return session ? chatSessionPath(project, session) : schedulesPath(project, schedule);
}

export function describeOutcome({ schedule, status, error, fileCount, check }: IInboxItem): string {
  if (schedule) return `Could not start: ${error}`;
  if (status === "error") return error ? `Failed: ${error}` : "Failed";
  return [
    check ? `Check ${check.status}${check.alteredFiles ? " but stale" : ""}` : "Finished",
    ...(fileCount > 0 ? [`${countOf(fileCount, "file")} changed`] : []),
  ].join(", ");
}
