import { availableParallelism, cpus } from "node:os";
import { format } from "../figures.ts";
import type { IGrowthRow } from "./growth-row.ts";

export const HARDWARE = `${availableParallelism()} cores of ${cpus()[0]?.model}, Node.js ${process.versions.node}.`;

export function markdownTable(head: string[], rows: string[][]): string {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export function growthTable(usualSize: string, tenfoldSize: string, rows: IGrowthRow[]): string {
  const cells = rows.map(({ name, unit, usual, tenfold }) => [
    `${name}, ${unit}`,
    format(usual),
    format(tenfold),
    (tenfold / usual).toFixed(2),
  ]);
  return `${HARDWARE}\n\n${markdownTable(["", usualSize, tenfoldSize, "Ratio"], cells)}`;
}
