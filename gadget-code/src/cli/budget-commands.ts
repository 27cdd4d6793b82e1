import {
  amountText,
  BUDGET_UNITS,
  type BudgetUnit,
  costOf,
  GadgetError,
  type IBudgetStanding,
  type IUser,
  reachedUnitOf,
} from "@gadget/api";
import { z } from "zod";
import { cliCommand } from "../invocation.ts";
import type { IServices } from "../services.ts";
import { audited } from "./audited.ts";
import { type IOutputOptions, printJson, printLine, printProgress, printTable } from "./output.ts";
import { withServices } from "./services.ts";
import { type IRule, parseNumber } from "./typed-number.ts";

const RULES: Record<BudgetUnit, IRule> = {
  dollars: [z.number().max(1e9), "a number of dollars, such as 50 or 12.50"],
  tokens: [z.number().int(), "a whole number, such as 20000000"],
};

export function setBudget(email: string, options: IOutputOptions & Partial<Record<BudgetUnit, string>>): Promise<void> {
  const changes: Partial<Record<BudgetUnit, number | null>> = {};
  for (const unit of BUDGET_UNITS) {
    const typed = options[unit];
    if (typed !== undefined) changes[unit] = parseNumber(`--${unit}`, typed, RULES[unit]);
  }
  if (Object.keys(changes).length === 0) {
    throw new GadgetError("invalid", "No limit was given. Add --dollars 50, --tokens 20000000, or both.");
  }
  return withServices(async (services) => {
    const { accounts, audit } = services;
    const user = await accounts.findByEmail(email);
    const fieldsOf = (): object =>
      Object.fromEntries(Object.entries(changes).map(([unit, limit]) => [unit, limit ?? "none"]));
    await audited(audit, { action: "budget set", resource: user.email, fieldsOf }, () =>
      accounts.changeBudget(user._id, changes),
    );
    await printStanding(services, user, options);
    if (changes.dollars) await warnOfUnpricedModels(services);
  });
}

export function showBudget(email: string, options: IOutputOptions): Promise<void> {
  return withServices(async (services) => printStanding(services, await services.accounts.findByEmail(email), options));
}

export function listBudgets({ json }: IOutputOptions): Promise<void> {
  return withServices(async ({ accounts, budgets }) => {
    const found = (await accounts.listUsers()).map(async ({ _id, email }) => {
      const standing = await budgets.standingOf(_id);
      return standing ? [{ email, ...standing }] : [];
    });
    const standings = (await Promise.all(found)).flat();
    if (json) return printJson(standings);
    if (!standings.length) {
      return printLine(`No user has a budget. Set one with: ${cliCommand()} budget set EMAIL --dollars 50`);
    }
    printTable(standings, {
      EMAIL: ({ email }) => email,
      DOLLARS: (standing) => progressText(standing, "dollars") ?? "-",
      TOKENS: (standing) => progressText(standing, "tokens") ?? "-",
      STATUS: (standing) => (reachedUnitOf(standing) ? "reached" : "within"),
      RENEWS: ({ renewsOn }) => renewsOn,
    });
  });
}

export function removeBudget(email: string): Promise<void> {
  return withServices(async (services) => {
    const { accounts, audit } = services;
    const user = await accounts.findByEmail(email);
    await audited(audit, { action: "budget remove", resource: user.email }, () =>
      accounts.changeBudget(user._id, { dollars: null, tokens: null }),
    );
    await printStanding(services, user, {});
  });
}

async function printStanding({ budgets }: IServices, { _id, email }: IUser, { json }: IOutputOptions): Promise<void> {
  const standing = await budgets.standingOf(_id);
  if (json) return printJson({ email, budget: null, ...standing });
  if (!standing) return printLine(`${email} has no budget.`);
  const progress = BUDGET_UNITS.flatMap((unit) => progressText(standing, unit) ?? []).join(" and ");
  const state = reachedUnitOf(standing) ? "The budget is reached, and renews" : "The budget renews";
  printLine(`${email} has used ${progress} this month. ${state} on ${standing.renewsOn}.`);
}

function progressText({ budget, used }: IBudgetStanding, unit: BudgetUnit): string | undefined {
  const limit = budget[unit];
  if (limit === undefined) return undefined;
  const amount = unit === "dollars" ? amountText(unit, used[unit]) : used[unit].toLocaleString("en");
  return `${amount} of ${amountText(unit, limit)}`;
}

async function warnOfUnpricedModels({ providers }: IServices): Promise<void> {
  const models = (await providers.list()).flatMap(({ enabled, drone, models }) => (enabled && !drone ? models : []));
  const unpriced = models.filter((model) => costOf(model, { inputTokens: 0, outputTokens: 0 }) === undefined);
  if (unpriced.length === 0) return;
  printProgress(
    `A model with no price adds no dollars, and ${unpriced.length} of ${models.length} ${unpriced.length === 1 ? "has" : "have"} none. ` +
      `Limit --tokens too, or set prices with: ${cliCommand()} provider model PROVIDER MODEL --input-price N --output-price N`,
  );
}
