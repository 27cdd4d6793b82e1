import type { IInboxItem } from "@gadget/api";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { itemsOf } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { countOf } from "../ui/format.ts";

export function useInbox(): UseQueryResult<IInboxItem[]> {
  const { api } = useServices();
  return useQuery({ queryKey: ["inbox"], queryFn: () => api.listInbox(), select: itemsOf });
}

export function describeOutcome({ status, error, fileCount, check }: IInboxItem): string {
  if (status === "error") return error ? `Failed: ${error}` : "Failed";
  return [
    check ? `Check ${check.status}${check.alteredFiles ? " but stale" : ""}` : "Finished",
    ...(fileCount > 0 ? [`${countOf(fileCount, "file")} changed`] : []),
  ].join(", ");
}
