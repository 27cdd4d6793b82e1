import type { IUsageShare, IUsageSum } from "@gadget/api";
import type { IUsageRow } from "./usage-model.ts";

type ICounts = Pick<IUsageRow, "countedBy" | "calls" | "inputTokens" | "outputTokens" | "cost">;

export function sumOf(rows: readonly ICounts[]): IUsageSum {
  const sum = { calls: 0, inputTokens: 0, outputTokens: 0, unpricedTokens: 0, estimatedTokens: 0, droneTokens: 0 };
  let cost: number | null = null;
  for (const row of rows) {
    const tokens = row.inputTokens + row.outputTokens;
    sum.calls += row.calls;
    sum.inputTokens += row.inputTokens;
    sum.outputTokens += row.outputTokens;
    if (row.cost === null) sum.unpricedTokens += tokens;
    else cost = (cost ?? 0) + row.cost;
    if (row.countedBy === "estimate") sum.estimatedTokens += tokens;
    if (row.countedBy === "drone") sum.droneTokens += tokens;
  }
  return { ...sum, cost };
}

/** One sum for each `id`, in order of first appearance, with the label of its last row. */
export function sumsBy<Row extends ICounts, Label extends { id: string }>(
  rows: readonly Row[],
  labelOf: (row: Row) => Label,
): (Label & IUsageSum)[] {
  const groups = new Map<string, { label: Label; rows: Row[] }>();
  for (const row of rows) {
    const label = labelOf(row);
    const members = groups.get(label.id)?.rows ?? [];
    members.push(row);
    groups.set(label.id, { label, rows: members });
  }
  return [...groups.values()].map(({ label, rows }) => ({ ...label, ...sumOf(rows) }));
}

export function largestFirst(shares: IUsageShare[]): IUsageShare[] {
  return shares.sort((a, b) => b.inputTokens + b.outputTokens - a.inputTokens - a.outputTokens);
}
