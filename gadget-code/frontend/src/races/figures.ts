export const NO_FIGURE = "–";

/** A turn often costs less than a cent. */
export function dollars(cost: number): string {
  return `$${cost > 0 && cost < 0.1 ? cost.toFixed(4) : cost.toFixed(2)}`;
}
