import fc from "fast-check";
import { expect, test } from "vitest";
import { checkOfTurn, checkpointsOfTurn, extendContext } from "../src/index.ts";
import { anyLog, handover, numbered, STARTED } from "./logs.ts";

const SEEDED = { seed: 20_260_101, numRuns: 500 };
const tree = fc.constantFrom("a", "b", "c");
const checkpointOf = (tree) => ({ type: "checkpoint", checkpoint: { commit: tree, tree } });

/** Each move gives its events, and what it does to the real files. */
const move = fc.oneof(
  fc.record({ kind: fc.constant("call"), tree, isSaved: fc.boolean() }),
  fc.record({ kind: fc.constant("check"), status: fc.constantFrom("passed", "failed", undefined) }),
  fc.constant({ kind: "loss" }),
  fc.record({ kind: fc.constant("changeWithoutCall"), tree }),
);

/** Plays the moves beside the files that they would leave. */
function play(moves) {
  const drafts = [STARTED, checkpointOf("a"), { type: "checkpointUploaded", commit: "a" }];
  let files = "a";
  let newest;
  for (const { kind, tree, isSaved, status } of moves) {
    if (kind === "call") {
      files = tree;
      drafts.push({ type: "toolStarted", callId: "call" }, ...(isSaved ? [checkpointOf(files)] : []));
    } else if (kind === "changeWithoutCall") {
      files = tree;
      drafts.push(checkpointOf(files));
    } else if (kind === "loss") {
      files = "a";
      drafts.push(handover(checkpointsOfTurn(numbered(drafts)).callsSinceUpload), checkpointOf(files));
    } else {
      drafts.push(checkpointOf(files), { type: "checkStarted" }, checkpointOf(files));
      if (status) newest = { status, tree: files };
      drafts.push({ type: "checkEnded", result: status && newest });
    }
  }
  return { log: numbered(drafts), files, newest };
}

test("a turn's result is its newest, and is a pass only for the files that it ends with", () => {
  const property = fc.property(fc.array(move, { maxLength: 8 }), (moves) => {
    const { log, files, newest } = play(moves);
    const holds = newest?.status === "failed" || newest?.tree === files;
    const isUnknown = moves.at(-1)?.isSaved === false && newest?.status === "passed";
    expect(checkOfTurn(log)).toEqual(holds && !isUnknown ? newest : undefined);
  });
  fc.assert(property, SEEDED);
});

test("the model keeps the newest failure word for word through any compaction", () => {
  const property = fc.property(anyLog, (log) => {
    const failure = log.findLast(({ type }) => type === "checkEnded");
    fc.pre(failure !== undefined);
    const told = extendContext([], "Go.", log).filter(({ content }) => content.includes(failure.message));
    expect(told).toMatchObject([{ role: "user" }]);
  });
  fc.assert(property, { ...SEEDED, numRuns: 200 });
});
