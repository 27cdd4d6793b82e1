import { type BudgetUnit, dollarsText, type IUsageSum } from "@gadget/api";

export function amountOf(sum: IUsageSum, unit: BudgetUnit): number {
  return unit === "dollars" ? (sum.cost ?? 0) : sum.inputTokens + sum.outputTokens;
}

/** The plus says that some of the tokens had no price. */
export function costText({ cost, unpricedTokens }: IUsageSum): string {
  return cost === null ? "No price" : `${dollarsText(cost)}${unpricedTokens > 0 ? "+" : ""}`;
}

export function dayText(day: string, year?: "numeric"): string {
  return new Date(day).toLocaleDateString("en", { timeZone: "UTC", month: "short", day: "numeric", year });
}
