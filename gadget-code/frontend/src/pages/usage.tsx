import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { useParams } from "react-router";
import { useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";
import { Button } from "../ui/button.tsx";
import { Page, PageTabs } from "../ui/page.tsx";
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
  const tabs = [
    { name: "Yours", to: { pathname: "/usage", search }, end: true },
    { name: "Everyone", to: { pathname: "/usage/everyone", search } },
  ];
  return (
    <Page
      title="Usage"
      tabs={user.isAdmin && <PageTabs label="Whose usage" tabs={tabs} />}
      actions={
        <Button
          icon={Download}
          disabled={!report.data?.total.calls}
          isBusy={download.isPending}
          onClick={() => download.mutate()}
        >
          Download CSV
        </Button>
      }
    >
      <Filters view={view} />
      <Loaded query={report}>{(data) => <Report report={data} view={view} />}</Loaded>
    </Page>
  );
}
