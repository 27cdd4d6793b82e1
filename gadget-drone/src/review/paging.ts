/** Well under the 1 MB at which a message closes the drone's link. */
const PAGE_BYTES = 400 * 1024;

/** The item at `offset` and those after it, for as long as they fit in one message. */
export function pageFrom<Item>(offset: number, end: number, itemAt: (index: number) => Item): Item[] {
  const items: Item[] = [];
  for (let index = offset, bytes = 0; index < end && bytes < PAGE_BYTES; index++) {
    const item = itemAt(index);
    bytes += Buffer.byteLength(JSON.stringify(item));
    items.push(item);
  }
  return items;
}
