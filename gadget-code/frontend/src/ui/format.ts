// The first use of `Intl` loads its data, which takes some 15 ms. So what every transcript shows does without it.
import { countOf, wholeNumber } from "@gadget/api";

export { countOf, duration, wholeNumber } from "@gadget/api";

const ORDINAL_SUFFIXES: Record<string, string> = { one: "st", two: "nd", few: "rd" };

export const NO_FIGURE = "–";

export function compactNumber(count: number): string {
  return count < 10_000
    ? wholeNumber(count)
    : count.toLocaleString("en", { notation: "compact", maximumFractionDigits: 1 });
}

export function fileSize(bytes: number): string {
  if (bytes < 2 ** 10) return countOf(bytes, "byte");
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

export function ordinal(place: number): string {
  return `${place}${ORDINAL_SUFFIXES[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th"}`;
}

export function dateAndTime(time: string): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
