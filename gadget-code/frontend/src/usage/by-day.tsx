import type { BudgetUnit, IUsageReport } from "@gadget/api";
import { Tag } from "lucide-react";
import type { ReactNode } from "react";
import { onDemand } from "../on-demand/on-demand.tsx";
import { wholeNumber } from "../ui/format.ts";
import { Section } from "../ui/section.tsx";
import { EmptyState } from "../ui/states.tsx";
import { costText, dayText } from "./amounts.ts";
import { SERIES } from "./series.ts";

// Pages are fetched ahead, and the chart's library should not be.
const DayChart = onDemand(async () => (await import("./day-chart.tsx")).DayChart);

export function ByDay({ report, unit }: { report: IUsageReport; unit: BudgetUnit }): ReactNode {
  const legend = (
    <div aria-hidden className="caption flex gap-3">
      {SERIES[unit].map(({ name, color }) => (
        <span key={name} className="flex items-center gap-1.5">
          <span className="size-2 rounded-xs" style={{ background: color }} /> {name}
        </span>
      ))}
    </div>
  );
  return (
    <Section title="By day" action={legend}>
      <div className="relative flex h-60">
        {unit === "dollars" && report.total.cost === null ? (
          <EmptyState icon={Tag} title="These models have no price">
            An admin can set prices with the “provider model” command. They apply to later turns.
          </EmptyState>
        ) : (
          <DayChart report={report} unit={unit} />
        )}
        <div className="sr-only">
          <DayTable days={report.days} />
        </div>
      </div>
    </Section>
  );
}

function DayTable({ days }: Pick<IUsageReport, "days">): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          {["Day", "Input tokens", "Output tokens", "Cost"].map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {days.map((sum) => (
          <tr key={sum.day}>
            <th scope="row">{dayText(sum.day, "numeric")}</th>
            <td>{wholeNumber(sum.inputTokens)}</td>
            <td>{wholeNumber(sum.outputTokens)}</td>
            <td>{costText(sum)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
