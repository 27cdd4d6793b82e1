import type { BudgetUnit } from "@gadget/api";

interface ISeries {
  field: "inputTokens" | "outputTokens" | "cost";
  name: string;
  color: string;
}

/** What a day's bar is made of, from the bottom. */
export const SERIES: Record<BudgetUnit, ISeries[]> = {
  tokens: [
    { field: "inputTokens", name: "Input", color: "var(--color-brand)" },
    { field: "outputTokens", name: "Output", color: "var(--color-cyan)" },
  ],
  dollars: [{ field: "cost", name: "Cost", color: "var(--color-brand)" }],
};
