// The first use of `Intl` loads its data, which takes some 15 ms. So what every transcript shows does without it.
const ORDINAL_SUFFIXES: Record<string, string> = { one: "st", two: "nd", few: "rd" };

export const NO_FIGURE = "–";

export function wholeNumber(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function countOf(count: number, singular: string, plural = `${singular}s`): string {
  return `${wholeNumber(count)} ${count === 1 ? singular : plural}`;
}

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

export function duration(milliseconds: number): string {
  if (milliseconds < 1000) return `${Math.round(milliseconds)} ms`;
  if (milliseconds < 59_950) return `${(milliseconds / 1000).toFixed(1)} s`;
  const seconds = Math.round(milliseconds / 1000);
  if (seconds < 3600) return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  return `${Math.floor(seconds / 3600)} h ${Math.floor(seconds / 60) % 60} min`;
}

export function dateAndTime(time: string): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
