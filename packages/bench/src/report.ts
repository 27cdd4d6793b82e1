import { availableParallelism, cpus } from "node:os";
import { format, median } from "./figures.ts";
import type { IMeasure } from "./peer-measures.ts";
import { PEER_VERSIONS } from "./peer-programs.ts";

export const PRODUCTS = ["Gadget Code", "opencode", "Pi"] as const;
export type Product = (typeof PRODUCTS)[number];

export interface ISample {
  product: Product;
  measure: IMeasure;
  value: number;
}

export function valuesOf(samples: ISample[], measure: IMeasure, product: Product): number[] {
  return samples.filter((sample) => sample.measure === measure && sample.product === product).map(({ value }) => value);
}

/** As Markdown, for docs/performance.md. */
export function reportOf(measures: IMeasure[], samples: ISample[], runs: number): string {
  const rows = measures.map((measure) => {
    const columns = PRODUCTS.map((product) => valuesOf(samples, measure, product));
    const [ours = [], ...peers] = columns;
    const ratios = peers.map((theirs) => (theirs.length > 0 ? (median(ours) / median(theirs)).toFixed(2) : ""));
    return [`${measure.name}, ${measure.unit}`, ...columns.map(withSpread), ...ratios];
  });
  const head = ["", ...PRODUCTS, "Of opencode's", "Of Pi's"];
  return [
    `Medians of ${runs} runs, with the lowest and highest. ${availableParallelism()} cores of ${cpus()[0]?.model}, ` +
      `Node.js ${process.versions.node}, opencode ${PEER_VERSIONS.opencode}, Pi ${PEER_VERSIONS.Pi}.`,
    "",
    ...[head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`),
  ].join("\n");
}

function withSpread(values: number[]): string {
  if (values.length === 0) return "";
  return `${format(median(values))} (${format(Math.min(...values))}–${format(Math.max(...values))})`;
}
