import { z } from "zod";
import { countSchema } from "./common.ts";

/** In UTC, as every day and month of usage is. */
export const daySchema = z.iso.date("must be a date such as 2026-03-01");

/** For a calendar month. Either limit may be absent, and the first that is reached counts. */
const monthlyBudgetSchema = z.object({ dollars: z.number().optional(), tokens: countSchema.optional() });
export type IMonthlyBudget = z.infer<typeof monthlyBudgetSchema>;
export type BudgetUnit = keyof IMonthlyBudget;
export type ISpending = Required<IMonthlyBudget>;

export const budgetStandingSchema = z.object({
  budget: monthlyBudgetSchema,
  used: z.object({ dollars: z.number(), tokens: countSchema }),
  renewsOn: daySchema,
});
export type IBudgetStanding = z.infer<typeof budgetStandingSchema>;

export const BUDGET_UNITS: readonly BudgetUnit[] = ["dollars", "tokens"];
export const DAY_MS = 86_400_000;
/** Ten costs of $0.10 add up to a hair under $1. */
const ROUNDING_SLACK = 1e-9;

export function reachedUnitOf({ budget, used }: IBudgetStanding): BudgetUnit | undefined {
  return BUDGET_UNITS.find((unit) => used[unit] + ROUNDING_SLACK >= (budget[unit] ?? Infinity));
}

export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** Of the day's month, or of one that many months later. */
export function firstOfMonth(day: string, monthsLater = 0): string {
  const date = new Date(day);
  return dayOf(date.setUTCMonth(date.getUTCMonth() + monthsLater, 1));
}

/** A single call often costs less than a cent, which must not read as nothing. */
export function dollarsText(dollars: number): string {
  const digits =
    dollars > 0 && dollars < 0.01
      ? { maximumSignificantDigits: 2 }
      : { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  return `$${dollars.toLocaleString("en", digits)}`;
}

export function amountText(unit: BudgetUnit, amount: number): string {
  return unit === "dollars" ? dollarsText(amount) : `${amount.toLocaleString("en")} token${amount === 1 ? "" : "s"}`;
}
