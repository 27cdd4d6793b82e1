import fc from "fast-check";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { placeApprovals } from "../src/approvals/placement.ts";
import { VisibleText } from "../src/ui/visible-text.tsx";

const shown = (text) => renderToStaticMarkup(createElement(VisibleText, { text })).replace(/<[^>]*>/g, "");

test.each([
  ["a\u202Eb", "aU+202Eb"],
  ["a\r\n\u001B[2K", "aU+000D\nU+001B[2K"],
  ["a\u00A0\u200B\u2066\u3164\u2800", "aU+00A0U+200BU+2066U+3164U+2800"],
  ["a\u{E0041}\uD800", "aU+E0041U+D800"],
  ["  é\t日本 😀\n", "  é\t日本 😀\n"],
])("%j is shown as %j", (text, expected) => {
  expect(shown(text)).toBe(expected);
});

test("making a text visible drops no character", () => {
  const texts = fc.string({ unit: fc.constantFrom("a", " ", "\n", "😀", "\u202E", "\0", "\uFEFF") });
  const restore = (text) => text.replace(/U\+([\dA-F]{4})/g, (_, hex) => String.fromCodePoint(parseInt(hex, 16)));
  fc.assert(
    fc.property(texts, (text) => restore(shown(text)) === text),
    { seed: 7 },
  );
});

test("an approval goes with the latest call of that id before it", () => {
  const items = ["tool a", "tool b", "approval a", "approval b", "tool a", "approval a", "approval a"].map(
    (item, seq) => ({ seq, kind: item.split(" ")[0], callId: item.at(-1) }),
  );
  const placed = [...placeApprovals(items).underCall].map(([call, approvals]) => [
    call,
    approvals.map(({ seq }) => seq),
  ]);
  expect(placed).toEqual([
    [0, [2]],
    [1, [3]],
    [4, [5, 6]],
  ]);
});

test("a subagent's approval stands alone while it is open, as does one about no call", () => {
  const own = { kind: "tool", seq: 2, callId: "b" };
  const asker = { kind: "tool", seq: 1, callId: "a", subagent: { items: [own, { ...own, seq: 9 }] } };
  const approval = { kind: "approval", agent: "a", callId: "b" };
  const closed = { ...approval, seq: 3, isOpen: false };
  const items = [asker, closed, { ...approval, seq: 4, isOpen: true }, { kind: "approval", seq: 5 }];
  const { underCall, alone } = placeApprovals(items);
  expect([...underCall]).toEqual([[2, [closed]]]);
  expect([...alone]).toEqual([
    [4, { call: own, asker }],
    [5, {}],
  ]);
});
