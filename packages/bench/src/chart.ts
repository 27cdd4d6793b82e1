import { format, median } from "./figures.ts";
import type { IMeasure } from "./peer-measures.ts";
import { type ISample, PRODUCTS, type Product, valuesOf } from "./report.ts";

const COLUMNS = 3;
const CELL = { width: 300, height: 104 };
const MARGIN = 20;
const NAME_WIDTH = 82;
const LONGEST_BAR = 130;
const COLORS: Record<Product, string> = { "Gadget Code": "#3a62e8", opencode: "#8b8f98", Pi: "#c4c7cd" };

/** A small bar chart of each measure's medians, each on its own scale from zero, as SVG. */
export function chartOf(measures: IMeasure[], samples: ISample[]): string {
  const width = COLUMNS * CELL.width + MARGIN;
  const height = Math.ceil(measures.length / COLUMNS) * CELL.height + MARGIN;
  const cells = measures.map((measure, index) => {
    const [x, y] = [MARGIN + (index % COLUMNS) * CELL.width, MARGIN + Math.floor(index / COLUMNS) * CELL.height];
    const title = `<text y="12" font-weight="600">${measure.name}</text>`;
    return `<g transform="translate(${x} ${y})">${title}${barsOf(measure, samples)}</g>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="12" fill="#1f2328">`,
    "<title>Gadget Code beside opencode and Pi. Shorter is better.</title>",
    '<rect width="100%" height="100%" rx="8" fill="#fff"/>',
    ...cells,
    "</svg>\n",
  ].join("\n");
}

function barsOf(measure: IMeasure, samples: ISample[]): string {
  const bars = PRODUCTS.flatMap((product) => {
    const values = valuesOf(samples, measure, product);
    return values.length > 0 ? { product, value: median(values) } : [];
  });
  const most = Math.max(...bars.map(({ value }) => value));
  const rows = bars.map(({ product, value }, index) => {
    const length = Math.max(1, Math.round((LONGEST_BAR * value) / most));
    return (
      `<g transform="translate(0 ${22 + index * 19})"><text y="11">${product}</text>` +
      `<rect x="${NAME_WIDTH}" width="${length}" height="14" rx="2" fill="${COLORS[product]}"/>` +
      `<text x="${NAME_WIDTH + length + 6}" y="11">${format(value)} ${measure.unit}</text></g>`
    );
  });
  return rows.join("");
}
