export interface IOutputOptions {
  json?: boolean;
}

/** Text from a user, a drone or a model server, on one line and with nothing that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}+/gu, " ").trim();
}

export function printLine(text: string): void {
  console.log(printable(text));
}

export function printProgress(text: string): void {
  console.error(printable(text));
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

/** `columns` maps each heading to its cell. */
export function printTable<Item>(items: readonly Item[], columns: Record<string, (item: Item) => string>): void {
  const cells = items.map((item) => Object.values(columns).map((cellOf) => printable(cellOf(item))));
  const headings = Object.keys(columns);
  const widths = headings.map((heading, column) =>
    cells.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), heading.length),
  );
  const lines = [headings, ...cells].map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)));
  console.log(lines.map((line) => line.join("  ").trimEnd()).join("\n"));
}
