import type { IRowWithoutProject } from "./reports.ts";

type Columns<Row> = Record<string, (row: Row) => string | number>;

/** A millionth of a dollar is too coarse for a short call to a cheap model. */
const COST_DIGITS = 8;

/** `owner` is the columns that say whose a row is. */
export async function csvOf<Row extends IRowWithoutProject>(rows: Row[], owner: Columns<Row>): Promise<string> {
  const { stringify } = await import("csv-stringify/sync");
  const columns: Columns<Row> = {
    day: (row) => row.day,
    ...owner,
    provider: (row) => row.providerName,
    model: (row) => row.llm,
    calls: (row) => row.calls,
    input_tokens: (row) => row.inputTokens,
    output_tokens: (row) => row.outputTokens,
    cost_usd: (row) => row.cost?.toFixed(COST_DIGITS) ?? "",
    counted_by: (row) => row.countedBy,
  };
  const lines = rows.map((row) => Object.values(columns).map((cellOf) => cellOf(row)));
  // The mark tells Excel that this is UTF-8. Quotes are used freely, since some spreadsheets also split at ";" or a tab.
  const options = { bom: true, record_delimiter: "windows", escape_formulas: true, quoted_match: /[^\w.-]/ };
  return stringify([Object.keys(columns), ...lines], options);
}
