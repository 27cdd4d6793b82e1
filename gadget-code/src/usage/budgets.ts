import {
  amountText,
  dayOf,
  firstOfMonth,
  GadgetError,
  type IBudgetStanding,
  type ISpending,
  reachedUnitOf,
} from "@gadget/api";
import type { Accounts } from "../accounts/accounts.ts";
import { RecentChecks } from "../sockets/recent-checks.ts";
import type { Ledger } from "./ledger.ts";

/** Compares a user's month with their budget. This node's own calls count at once, and another's within two seconds. */
export class Budgets {
  readonly #recent = new RecentChecks();
  /** Those who had a budget at the last look. Their spending is read alongside it, and nobody else's at all. */
  readonly #limited = new Set<string>();

  constructor(
    private readonly accounts: Accounts,
    private readonly ledger: Ledger,
  ) {}

  /** Null for a user without a budget. */
  async standingOf(userId: string): Promise<IBudgetStanding | null> {
    const month = firstOfMonth(dayOf(Date.now()));
    const read = (): Promise<ISpending> =>
      this.#recent.of(`${userId} ${month}`, () => this.ledger.spentElsewhere(userId, month));
    const [budget = {}, early] = await Promise.all([
      this.accounts.budgetOf(userId),
      this.#limited.has(userId) && read(),
    ]);
    if (Object.keys(budget).length === 0) {
      this.#limited.delete(userId);
      return null;
    }
    this.#limited.add(userId);
    const elsewhere = early || (await read());
    const here = this.ledger.spentHere(userId, month);
    const used = { dollars: elsewhere.dollars + here.dollars, tokens: elsewhere.tokens + here.tokens };
    return { budget, used, renewsOn: firstOfMonth(month, 1) };
  }

  /** Why this user may start no further call, if that is so. */
  async refusalFor(userId: string): Promise<GadgetError | undefined> {
    const standing = await this.standingOf(userId);
    const unit = standing && reachedUnitOf(standing);
    if (!unit) return undefined;
    const { used, budget, renewsOn } = standing;
    return new GadgetError(
      "over_budget",
      `You have used ${amountText(unit, used[unit])} this month, and your budget is ${amountText(unit, budget[unit] ?? 0)}. ` +
        `It renews on ${renewsOn} at 00:00 UTC. An admin can raise it with the “budget set” command.`,
    );
  }
}
