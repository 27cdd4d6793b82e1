// One row a turn. Under each turn come its side branches, one lane to the right, and then its largest branch, in its
// own lane. So a tree of N turns never needs more than 1 + log2(N) lanes, however it grew.
import { childrenOf, type ITreeNode } from "@gadget/api";

export interface ITreeRow<Node> {
  /** Absent in the first row, which stands for the time before any turn. */
  turn?: Node;
  /** Every lane to the left of it passes through this row. */
  lane: number;
  /** Its line comes from the lane to the left, and not from above. */
  isOffshoot: boolean;
  hasChildren: boolean;
}

export function layOutTree<Node extends ITreeNode>(turns: readonly Node[]): ITreeRow<Node>[] {
  const sizes = new Map<string | null, number>();
  const sizeOf = (id: string | null): number => sizes.get(id) ?? 1;
  for (const { _id, parent } of turns.toReversed()) sizes.set(parent, sizeOf(parent) + sizeOf(_id));

  const children = childrenOf(turns);
  const rows: ITreeRow<Node>[] = [];
  const waiting: Omit<ITreeRow<Node>, "hasChildren">[] = [{ lane: 0, isOffshoot: false }];
  for (let row = waiting.pop(); row; row = waiting.pop()) {
    const below = children.get(row.turn?._id ?? null) ?? [];
    rows.push({ ...row, hasChildren: below.length > 0 });
    if (below.length === 0) continue;
    const largest = below.reduce((best, turn) => (sizeOf(turn._id) >= sizeOf(best._id) ? turn : best));
    waiting.push({ turn: largest, lane: row.lane, isOffshoot: false });
    for (const turn of below.toReversed()) {
      if (turn !== largest) waiting.push({ turn, lane: row.lane + 1, isOffshoot: true });
    }
  }
  return rows;
}
