import type { ApiClient, RouteResponse } from "@gadget/api";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { saveFile } from "../service/save-file.ts";
import { useServices } from "../service/services.ts";
import type { IUsageView } from "./view.ts";

export type IReport = RouteResponse<"getUsage"> | RouteResponse<"getAllUsage">;

/** No message announces a model call, or a budget that was set on the command line. */
const REFRESH_MS = 10_000;

export function useReport({ isEveryones, query }: IUsageView): UseQueryResult<IReport> {
  const { api } = useServices();
  return useQuery({
    queryKey: ["usage", isEveryones, query],
    queryFn: (): Promise<IReport> => (isEveryones ? api.getAllUsage({ query }) : api.getUsage({ query })),
    staleTime: 0,
    refetchInterval: REFRESH_MS,
  });
}

/** Fetched first, since a plain link would save a failure's message as the file. */
export async function downloadCsv(api: ApiClient, { isEveryones, query }: IUsageView): Promise<void> {
  const bytes = await (isEveryones ? api.downloadAllUsage({ query }) : api.downloadUsage({ query }));
  const name = `${isEveryones ? "all-usage" : "usage"}-${query.from}-to-${query.to}.csv`;
  saveFile(name, new Blob([new Uint8Array(bytes)], { type: "text/csv" }));
}
