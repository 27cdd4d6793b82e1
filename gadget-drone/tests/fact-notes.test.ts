import fc from "fast-check";
import { expect, test } from "vitest";
import { FactNotes, receiptFor, withoutFactNotes } from "../src/memory/fact-notes.ts";

const factOf = (number, text, scope = "project") => ({ _id: String(number).padStart(24, "0"), scope, text });
const noteFor = (facts, messages, window = 8000) => new FactNotes(facts, () => window).missingFrom(messages);
const said = (content) => ({ role: "user", content });
const linesOf = (note) => note.split("\n").slice(1);

test("after any changes, the notes leave the model no outdated fact, and then have nothing to add", () => {
  const text = fc.oneof(fc.stringMatching(/^[!-~é😀]{1,400}$/u), fc.constant("no longer holds. Disregard it."));
  const state = fc.uniqueArray(fc.tuple(fc.nat(12), text), { selector: ([number]) => number });
  const turns = fc.array(fc.tuple(state, fc.constantFrom(100, 2000, 8000, 200_000)), { maxLength: 6 });
  fc.assert(
    fc.property(turns, (all) => {
      const messages = [];
      const believed = new Map();
      for (const [pairs, window] of all) {
        const facts = pairs.map((pair) => factOf(...pair));
        const note = noteFor(facts, messages, window);
        const lines = note ? linesOf(note) : [];
        if (note) messages.push(said(note));
        for (const [, id, value] of lines.map((line) => /^- (\d+) (?:\(project\) (.*))?/.exec(line) ?? [])) {
          if (value) believed.set(Number(id), value);
          else believed.delete(Number(id));
        }
        const told = lines.filter((line) => /^- \d+ \(/.test(line));
        expect(Buffer.byteLength(told.join("\n"))).toBeLessThanOrEqual((window * 3) / 20);
        expect(pairs).toEqual(expect.arrayContaining([...believed]));
        if (window === 200_000) expect(believed.size).toBe(facts.length);
        expect(noteFor(facts, messages, window)).toBeUndefined();
      }
    }),
    { seed: 9, numRuns: 100 },
  );
});

test("the newest facts that fit are told, with where the rest are", () => {
  const facts = [factOf(1, "a".repeat(500)), factOf(2, "b".repeat(500)), factOf(3, "c".repeat(500)), factOf(4, "d")];
  expect(linesOf(noteFor(facts, [])).map((line) => line.slice(0, 22))).toEqual([
    "- 00000001 (project) a",
    "- 00000002 (project) b",
    "- 00000004 (project) d",
    "More facts are saved t",
  ]);
});

test("a fact that the agent saved is retracted once it is gone, though no note told it", () => {
  const fact = factOf(1, "Use tabs.");
  const messages = [{ role: "tool", callId: "1", name: "remember", content: receiptFor(fact) }];
  expect(linesOf(noteFor([], messages))).toEqual(["- 00000001 no longer holds. Disregard it."]);
  expect(noteFor([], [{ ...messages[0], name: "shell" }])).toBeUndefined();
});

test("a summary gets the pins that shared a message with the facts, and not the facts", () => {
  const note = noteFor([factOf(1, "Use tabs.")], []);
  expect(withoutFactNotes([said(note), said(`${note}\n\nPins\n\n- 2 more`), said("Go.")])).toEqual([
    said("Pins\n\n- 2 more"),
    said("Go."),
  ]);
});
