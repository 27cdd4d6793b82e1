// What the Usage page shows is all in its address.
import { type BudgetUnit, DAY_MS, dayOf, firstOfMonth } from "@gadget/api";
import { useSearchParams } from "react-router";

type IChanges = Partial<Record<"range" | "from" | "to" | "unit" | "userId", string | undefined>>;

export interface IUsageView {
  isEveryones: boolean;
  /** One of `RANGES`, or `CUSTOM_RANGE`. */
  range: string;
  query: { from: string; to: string; userId?: string };
  unit: BudgetUnit;
  searchWith(changes: IChanges): string;
  change(changes: IChanges): void;
}

interface IRange {
  id: string;
  name: string;
  daysOf(today: string): [from: string, to: string];
}

const THIS_MONTH: IRange = { id: "month", name: "This month", daysOf: (today) => [firstOfMonth(today), today] };
export const CUSTOM_RANGE = "custom";
export const RANGES: IRange[] = [
  THIS_MONTH,
  {
    id: "last-month",
    name: "Last month",
    daysOf: (today) => [firstOfMonth(today, -1), daysAfter(firstOfMonth(today), -1)],
  },
  ...[7, 30, 90].map(
    (days): IRange => ({
      id: `${days}d`,
      name: `Last ${days} days`,
      daysOf: (today) => [daysAfter(today, 1 - days), today],
    }),
  ),
];

export function daysAfter(day: string, days: number): string {
  return dayOf(Date.parse(day) + days * DAY_MS);
}

export function useUsageView(isEveryones: boolean): IUsageView {
  const [search, setSearch] = useSearchParams();
  const named = RANGES.find(({ id }) => id === search.get("range")) ?? THIS_MONTH;
  const [from, to] = named.daysOf(dayOf(Date.now()));

  function searchWith(changes: IChanges, present = search): string {
    const fields = Object.entries({ ...Object.fromEntries(present), ...changes });
    return new URLSearchParams(fields.filter((field): field is [string, string] => field[1] !== undefined)).toString();
  }

  return {
    isEveryones,
    range: search.has("from") || search.has("to") ? CUSTOM_RANGE : named.id,
    query: {
      from: search.get("from") ?? from,
      to: search.get("to") ?? to,
      userId: (isEveryones && search.get("userId")) || undefined,
    },
    unit: search.get("unit") === "dollars" ? "dollars" : "tokens",
    searchWith,
    // The router renders a change a moment after it is made, and a second one must not undo it.
    change: (changes) => setSearch(searchWith(changes, new URLSearchParams(location.search)), { replace: true }),
  };
}
