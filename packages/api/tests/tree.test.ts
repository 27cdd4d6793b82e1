import fc from "fast-check";
import { expect, test } from "vitest";
import {
  branchesOf,
  childrenOf,
  contextAfter,
  extendContext,
  newestBelow,
  notesOnPath,
  pathTo,
  undoneBy,
} from "../src/index.ts";
import { anyLog } from "./logs.ts";
import { anyTree } from "./trees.ts";

const SEEDED = { seed: 20_261_226, numRuns: 100 };

test("a switch to any turn ends on a childless one, whose path has that turn and no gap", () => {
  const property = fc.property(anyTree, (turns) => {
    const children = childrenOf(turns);
    for (const turn of turns) {
      const leaf = newestBelow(turns, turn._id);
      const path = pathTo(turns, leaf);
      expect(children.has(leaf)).toBe(false);
      expect(path.includes(turn)).toBe(true);
      expect(path.map(({ parent }) => parent).join()).toBe([null, ...path.slice(0, -1).map(({ _id }) => _id)].join());
    }
  });
  fc.assert(property, SEEDED);
});

test("there is a branch for each childless turn, and no later turn moves one to another branch", () => {
  const property = fc.property(anyTree, fc.nat(60), (turns, cut) => {
    const [branches, children] = [branchesOf(turns), childrenOf(turns)];
    const ends = [...new Set(branches.values())].map(({ last }) => last._id);
    expect(ends.sort()).toEqual(turns.flatMap(({ _id }) => (children.has(_id) ? [] : _id)).sort());
    for (const [id, { first }] of branchesOf(turns.slice(0, cut))) expect(branches.get(id).first).toBe(first);
  });
  fc.assert(property, SEEDED);
});

test("whatever a person does, each turn keeps the notes and undo marks that stood when it was sent", () => {
  const deeds = fc.array(fc.tuple(fc.constantFrom("send", "go", "toggle"), fc.nat(30)), { maxLength: 60, size: "max" });
  const property = fc.property(deeds, (deeds) => {
    const [turns, notes, sentWith] = [[], [], new Map()];
    const stateAt = new Map([[null, { notes: [], undone: [] }]]);
    let leaf = null;
    for (const [deed, pick] of deeds) {
      const [state, path] = [stateAt.get(leaf), pathTo(turns, leaf)];
      const nextPosition = turns.length + 1;
      if (deed === "go") leaf = turns[pick % nextPosition]?._id ?? null;
      if (deed === "send") {
        turns.push({ _id: `t${nextPosition}`, parent: leaf, position: nextPosition });
        leaf = turns.at(-1)._id;
        stateAt.set(leaf, state);
        sentWith.set(leaf, state);
      }
      if (deed === "toggle" && leaf) {
        const turn = path[pick % path.length]._id;
        const kind = state.undone.includes(turn) ? "redo" : "undo";
        notes.push({ kind, turn, afterPosition: path.at(-1).position, nextPosition });
        const undone = kind === "undo" ? [...state.undone, turn] : state.undone.filter((id) => id !== turn);
        stateAt.set(leaf, { notes: [...state.notes, notes.at(-1)], undone });
      }
    }
    for (const [id, state] of stateAt) {
      const onPath = notesOnPath(notes, pathTo(turns, id));
      expect({ notes: onPath, undone: undoneBy(onPath) }).toEqual(state);
      const told = sentWith.get(id)?.notes ?? [];
      expect(onPath.slice(0, told.length)).toEqual(told);
    }
  });
  fc.assert(property, SEEDED);
});

test("the conversation after many turns is the same as turn by turn, wherever it is stored and taken up", () => {
  const property = fc.property(fc.array(anyLog, { maxLength: 5 }), fc.nat(5), (logs, cut) => {
    const turns = logs.map((events, index) => ({ prompt: `Prompt ${index}`, events }));
    const stored = JSON.parse(JSON.stringify(contextAfter([], turns.slice(0, cut))));
    const stepwise = turns.reduce((messages, { prompt, events }) => extendContext(messages, prompt, events), []);
    expect(contextAfter(stored, turns.slice(cut))).toEqual(stepwise);
  });
  fc.assert(property, SEEDED);
});
