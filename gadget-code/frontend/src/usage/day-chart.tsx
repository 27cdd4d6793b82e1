import type { BudgetUnit, IUsageReport, IUsageSum } from "@gadget/api";
import type { ReactNode } from "react";
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from "recharts";
import { wholeNumber } from "../ui/format.ts";
import { costText, dayText } from "./amounts.ts";
import { SERIES } from "./series.ts";
import { daysAfter } from "./view.ts";

const AXIS = { axisLine: false, tickLine: false, tick: { fill: "var(--color-ink-faint)", fontSize: 11 } };
const TICKS: Record<BudgetUnit, (amount: number) => string> = {
  tokens: (amount) => amount.toLocaleString("en", { notation: "compact", maximumFractionDigits: 2 }),
  dollars: (amount) =>
    `$${amount.toLocaleString("en", { minimumFractionDigits: amount % 1 ? 2 : 0, maximumFractionDigits: 8 })}`,
};

export function DayChart({ report, unit }: { report: IUsageReport; unit: BudgetUnit }): ReactNode {
  const sums = new Map(report.days.map((sum) => [sum.day, sum]));
  const days = daysOf(report).map((day) => sums.get(day) ?? { day });
  return (
    <BarChart
      responsive
      title={`${unit === "dollars" ? "Cost" : "Tokens"} by day. The arrow keys step through the days.`}
      data={days}
      margin={{ top: 20, right: 20, bottom: 6, left: 12 }}
      barCategoryGap="15%"
      className="h-full min-w-0 flex-1 [&_*:not(:focus-visible)]:outline-none"
    >
      <CartesianGrid vertical={false} stroke="var(--color-line)" />
      <XAxis
        dataKey="day"
        tickFormatter={(day) => dayText(day)}
        interval="equidistantPreserveStart"
        minTickGap={24}
        {...AXIS}
      />
      <YAxis
        width="auto"
        niceTicks="snap125"
        tickFormatter={TICKS[unit]}
        allowDecimals={unit === "dollars"}
        {...AXIS}
      />
      <Tooltip
        cursor={{ fill: "var(--color-hover)", stroke: "none" }}
        isAnimationActive={false}
        filterNull={false}
        content={({ label }) => label && <DayCard day={String(label)} sum={sums.get(String(label))} />}
      />
      {SERIES[unit].map(({ field, color }) => (
        <Bar key={field} dataKey={field} stackId="day" fill={color} maxBarSize={40} isAnimationActive={false} />
      ))}
    </BarChart>
  );
}

function daysOf({ from, to }: IUsageReport): string[] {
  const days = [from];
  while (days.at(-1) !== to) days.push(daysAfter(from, days.length));
  return days;
}

function DayCard({ day, sum }: { day: string; sum: IUsageSum | undefined }): ReactNode {
  const lines = sum && {
    Input: wholeNumber(sum.inputTokens),
    Output: wholeNumber(sum.outputTokens),
    Cost: costText(sum),
  };
  return (
    <div className="min-w-36 rounded-md border border-line-strong bg-raised px-2.5 py-2 text-xs shadow-float">
      <p className="mb-1 font-medium">{dayText(day, "numeric")}</p>
      {Object.entries(lines ?? { "No usage": "" }).map(([name, figure]) => (
        <p key={name} className="flex justify-between gap-4 tabular-nums">
          <span className="text-ink-faint">{name}</span> {figure}
        </p>
      ))}
    </div>
  );
}
