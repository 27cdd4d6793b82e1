import { amountText, type IUsageSum } from "@gadget/api";
import { ArrowLeft, ChartColumn } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { buttonClass } from "../ui/button.tsx";
import { compactNumber } from "../ui/format.ts";
import { EmptyState } from "../ui/states.tsx";
import { costText, dayText } from "./amounts.ts";
import { BudgetProgress } from "./budget-progress.tsx";
import { ByDay } from "./by-day.tsx";
import type { IReport } from "./requests.ts";
import { Shares } from "./shares.tsx";
import type { IUsageView } from "./view.ts";

interface IReportProps {
  report: IReport;
  view: IUsageView;
}

export function Report({ report, view }: IReportProps): ReactNode {
  const { from, to, total, standing } = report;
  const { unit } = view;
  return (
    <>
      {view.query.userId && <OneUser report={report} view={view} />}
      {standing && <BudgetProgress standing={standing} />}
      {total.calls === 0 ? (
        <div className="rounded-lg border py-8">
          <EmptyState icon={ChartColumn} title="No usage in this range">
            No model was called from {dayText(from, "numeric")} to {dayText(to, "numeric")}. Choose another range, or
            send a prompt in a chat session.
          </EmptyState>
        </div>
      ) : (
        <>
          <Totals total={total} />
          <ByDay report={report} unit={unit} />
          <div className="grid grid-cols-1 items-start gap-6 lg:grid-flow-col lg:auto-cols-fr lg:grid-cols-none">
            {"projects" in report && <Shares kind="Project" shares={report.projects} unit={unit} />}
            {"users" in report && !view.query.userId && (
              <Shares
                kind="User"
                shares={report.users}
                unit={unit}
                searchOf={(userId) => view.searchWith({ userId })}
              />
            )}
            <Shares kind="Model" shares={report.models} unit={unit} />
          </div>
          <Caveats total={total} />
        </>
      )}
    </>
  );
}

function OneUser({ report, view }: IReportProps): ReactNode {
  const [user] = "users" in report ? report.users : [];
  return (
    <div className="flex items-center gap-3">
      <Link to={{ search: view.searchWith({ userId: undefined }) }} className={buttonClass("plain", "small")}>
        <ArrowLeft /> All users
      </Link>
      <p className="truncate">
        <span className="font-medium">{user?.name}</span> <span className="text-ink-faint">{user?.detail}</span>
      </p>
    </div>
  );
}

function Totals({ total }: { total: IUsageSum }): ReactNode {
  const figures = {
    Cost: costText(total),
    "Input tokens": compactNumber(total.inputTokens),
    "Output tokens": compactNumber(total.outputTokens),
    "Model calls": compactNumber(total.calls),
  };
  return (
    <section aria-label="Totals">
      <dl className="grid grid-cols-4 gap-px overflow-hidden rounded-lg border bg-line max-sm:grid-cols-2">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name} className="bg-canvas px-4 py-3">
            <dt className="caption">{name}</dt>
            <dd className="font-semibold text-xl tabular-nums tracking-tight">{figure}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Caveats({ total }: { total: IUsageSum }): ReactNode {
  const caveats: [tokens: number, text: string][] = [
    [total.unpricedTokens, "had no price, so the cost leaves them out"],
    [total.estimatedTokens, "had to be estimated, since a call was cut off or its provider gave no count"],
    [total.droneTokens, "went to a drone's own models, by the drone's count and outside any budget"],
  ];
  return (
    <ul className="flex flex-col gap-1 text-ink-faint text-xs">
      {caveats.map(([tokens, text]) => tokens > 0 && <li key={text}>{`${amountText("tokens", tokens)} ${text}.`}</li>)}
      <li>Days are in UTC.</li>
    </ul>
  );
}
