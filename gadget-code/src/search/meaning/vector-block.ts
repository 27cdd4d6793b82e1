// A run of vectors in one buffer, which USearch compares with a query one by one. There is no graph: building one takes
// seconds for every 10,000 vectors, to save milliseconds of each search.
import { exactSearch, MetricKind } from "usearch";

export interface IRow {
  _id: string;
  source: string;
  session?: string;
}

export interface INeighbour {
  _id: string;
  /** The cosine. */
  similarity: number;
}

/** One search of it holds the event loop for about a millisecond. */
const MOST_ROWS = 4096;

export class VectorBlock {
  readonly rows: IRow[] = [];
  #values = new Int8Array(0);

  constructor(readonly dimensions: number) {}

  get isFull(): boolean {
    return this.rows.length === MOST_ROWS;
  }

  get bytes(): number {
    return this.#values.length;
  }

  add(row: IRow, vector: ArrayLike<number>): void {
    const offset = this.rows.length * this.dimensions;
    if (offset === this.#values.length) {
      const grown = new Int8Array(Math.min(MOST_ROWS, 2 * this.rows.length || 1) * this.dimensions);
      grown.set(this.#values);
      this.#values = grown;
    }
    this.#values.set(vector, offset);
    this.rows.push(row);
  }

  /** The last row moves into each gap, and the room that is left over is freed. */
  keepOnly(isKept: (id: string) => boolean): void {
    const { rows, dimensions } = this;
    const before = rows.length;
    for (let index = rows.length - 1; index >= 0; index--) {
      if (isKept((rows[index] as IRow)._id)) continue;
      this.#values.copyWithin(index * dimensions, (rows.length - 1) * dimensions, rows.length * dimensions);
      rows.copyWithin(index, -1).pop();
    }
    if (rows.length < before) this.#values = this.#values.slice(0, rows.length * dimensions);
  }

  /** Nearest first. */
  nearest(query: Int8Array, count: number, isLeftOut: (row: IRow) => boolean): INeighbour[] {
    const { rows, dimensions } = this;
    const wanted = Math.min(rows.length, count + rows.filter(isLeftOut).length);
    if (wanted === 0) return [];
    // USearch reads each array from the start of its buffer.
    const values = this.#values.subarray(0, rows.length * dimensions);
    const { keys, distances } = exactSearch(values, query.slice(), dimensions, wanted, MetricKind.Cos, 1);
    const found: INeighbour[] = [];
    for (const [rank, key] of keys.entries()) {
      const row = rows[Number(key)] as IRow;
      if (!isLeftOut(row)) found.push({ _id: row._id, similarity: 1 - (distances[rank] as number) });
      if (found.length === count) break;
    }
    return found;
  }
}
