import fc from "fast-check";
import { expect, test } from "vitest";
import { anyTree } from "../../../packages/api/tests/trees.ts";
import { layOutTree } from "../src/session-tree/tree-layout.ts";

test("following each drawn line upwards leads to the turn's parent, within few lanes", () => {
  const property = fc.property(anyTree, (turns) => {
    const rows = layOutTree(turns);
    expect(rows.flatMap(({ turn }) => turn ?? []).sort((a, b) => a.position - b.position)).toEqual(turns);
    const lastInLane = [];
    for (const row of rows) {
      if (row.turn) {
        const above = lastInLane[row.isOffshoot ? row.lane - 1 : row.lane];
        expect([above.turn?._id ?? null, above.hasChildren]).toEqual([row.turn.parent, true]);
      }
      lastInLane.splice(row.lane, Infinity, row);
      expect(row.lane).toBeLessThanOrEqual(Math.log2(rows.length));
    }
  });
  fc.assert(property, { seed: 20_261_226, numRuns: 100 });
});
