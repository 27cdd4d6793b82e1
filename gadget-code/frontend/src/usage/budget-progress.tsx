import { amountText, BUDGET_UNITS, type BudgetUnit, type IBudgetStanding, reachedUnitOf } from "@gadget/api";
import type { ReactNode } from "react";
import { Callout } from "../ui/callout.tsx";
import { wholeNumber } from "../ui/format.ts";
import { ProgressBar } from "../ui/progress-bar.tsx";
import { Section } from "../ui/section.tsx";
import { dayText } from "./amounts.ts";

const NEARLY_PERCENT = 80;

export function BudgetProgress({ standing }: { standing: IBudgetStanding }): ReactNode {
  const { budget, used, renewsOn } = standing;
  return (
    <Section title="This month's budget" action={<span className="caption">Renews on {dayText(renewsOn)}</span>}>
      <div className="flex flex-col gap-4 px-4 py-3.5">
        <div className="grid gap-x-8 gap-y-3 sm:auto-cols-fr sm:grid-flow-col">
          {BUDGET_UNITS.map((unit) => {
            const limit = budget[unit];
            return limit !== undefined && <Meter key={unit} unit={unit} used={used[unit]} limit={limit} />;
          })}
        </div>
        {reachedUnitOf(standing) && (
          <Callout tone="warning">
            The budget is reached, so prompts are refused until it renews. An admin can raise it with the “budget set”
            command.
          </Callout>
        )}
      </div>
    </Section>
  );
}

function Meter({ unit, used, limit }: { unit: BudgetUnit; used: number; limit: number }): ReactNode {
  const percent = used >= limit ? 100 : Math.floor((100 * used) / limit);
  const usedText = unit === "dollars" ? amountText(unit, used) : wholeNumber(used);
  const tone = percent === 100 ? "bad" : percent >= NEARLY_PERCENT ? "warn" : "brand";
  return (
    <div>
      <p className="flex justify-between gap-3 text-ink-faint tabular-nums">
        <span>
          <span className="font-medium text-ink">{usedText}</span> of {amountText(unit, limit)}
        </span>
        {percent}%
      </p>
      <ProgressBar label={`Budget in ${unit}`} percent={percent} tone={tone} className="mt-2" />
    </div>
  );
}
