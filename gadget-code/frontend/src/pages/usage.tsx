import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { NavLink, useParams } from "react-router";
import { useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";
import { Button } from "../ui/button.tsx";
import { PAGE_TAB } from "../ui/page-tab.ts";
import { Loaded } from "../ui/states.tsx";
import { useTitle } from "../ui/use-title.ts";
import { Filters } from "../usage/filters.tsx";
import { Report } from "../usage/report.tsx";
import { downloadCsv, useReport } from "../usage/requests.ts";
import { useUsageView } from "../usage/view.ts";
import { PageNotFound } from "./not-found.tsx";

export function Usage(): ReactNode {
  const { scope } = useParams();
  if (scope !== undefined && scope !== "everyone") return <PageNotFound />;
  return <UsagePage isEveryones={scope === "everyone"} />;
}

function UsagePage({ isEveryones }: { isEveryones: boolean }): ReactNode {
  const { api, user } = useServices();
  const view = useUsageView(isEveryones);
  const report = useReport(view);
  const download = useAction(() => downloadCsv(api, view));
  const search = view.searchWith({ userId: undefined });
  useTitle("Usage");
  return (
    <div className="min-w-0 flex-1 overflow-y-auto [scrollbar-gutter:stable_both-edges] max-sm:[scrollbar-gutter:auto]">
      <div className="mx-auto flex max-w-5xl flex-col gap-6 px-6 py-10 max-sm:px-4 max-sm:py-6">
        <div>
          <div className="flex items-center justify-between gap-2">
            <h1 className="font-semibold text-xl tracking-tight">Usage</h1>
            <Button
              icon={Download}
              disabled={!report.data?.total.calls}
              isBusy={download.isPending}
              onClick={() => download.mutate()}
            >
              Download CSV
            </Button>
          </div>
          {user.isAdmin && (
            <nav aria-label="Whose usage" className="mt-2 flex gap-5 border-b">
              <NavLink to={{ pathname: "/usage", search }} end className={PAGE_TAB}>
                Yours
              </NavLink>
              <NavLink to={{ pathname: "/usage/everyone", search }} className={PAGE_TAB}>
                Everyone
              </NavLink>
            </nav>
          )}
        </div>
        <Filters view={view} />
        <Loaded query={report}>{(data) => <Report report={data} view={view} />}</Loaded>
      </div>
    </div>
  );
}
