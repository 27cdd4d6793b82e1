import type { IList } from "@gadget/api";

export function wholeList<Item>(items: Item[]): IList<Item> {
  return { items, next: null };
}

/** Makes a page from a query that asked for `limit + 1` items. */
export function pageOf<Item>(found: Item[], limit: number, cursorOf: (last: Item) => string): IList<Item> {
  const items = found.slice(0, limit);
  const last = items.at(-1);
  return { items, next: last && found.length > limit ? cursorOf(last) : null };
}
