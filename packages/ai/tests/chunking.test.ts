import { setImmediate as nextTurn } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CallGatherer } from "../src/openai/call-gatherer.ts";
import { API_TYPES, chatAt, serve, WIRES } from "./loopback.ts";
import { anyCuts, cut, readPieces, seed } from "./pieces.ts";

const fragments = [
  "<think>",
  "</think>",
  "<",
  "</",
  "<thi",
  "nk>",
  " ",
  "\n",
  "a",
  "é",
  "😀",
  "}",
  '"',
  "data: [DONE]",
];
const anyText = fc.array(fc.constantFrom(...fragments), { maxLength: 12 }).map((parts) => parts.join(""));

test("text is sorted the same way however it is cut, and none is lost", () => {
  const property = fc.property(fc.constantFrom("", "<think>"), anyText, anyCuts, (start, rest, cuts) => {
    const content = start + rest;
    const read = readPieces(cut(content, cuts));
    expect(read).toEqual(readPieces([content]));
    const [, thinking, response = ""] = /^\s*<think>(.*?)(?:<\/think>\s*(.*))?$/s.exec(content) ?? [];
    const [, unopened, after] = /^(.*?)<\/think>\s*(.*)$/s.exec(content) ?? [];
    const asAnswer = { thinking: "", response: content, calls: [] };
    if (thinking !== undefined) expect(read).toMatchObject({ thinking, response });
    else expect([asAnswer, { thinking: unopened, response: after, calls: [] }]).toContainEqual(read);
  });
  fc.assert(property, { seed, numRuns: 3000 });
});

test("calls are the same however they are cut and labelled", () => {
  const anyCall = fc.record({
    name: fc.constantFrom("read", "write"),
    parameters: fc.record({ path: anyText, inner: fc.constant({}) }).map((args) => JSON.stringify(args)),
  });
  const anyLabel = fc.constantFrom("own", "same", "none");
  const anyHabits = fc.record({ index: anyLabel, id: anyLabel, repeatsHead: fc.boolean() });
  const property = fc.property(fc.array(anyCall, { maxLength: 4 }), anyHabits, anyCuts, (calls, habits, cuts) => {
    const gatherer = new CallGatherer();
    for (const [position, { name, parameters }] of calls.entries()) {
      const index = { own: position, same: 0 }[habits.index];
      const id = { own: `id${position}`, same: "id" }[habits.id];
      for (const [count, piece] of cut(parameters, cuts).entries()) {
        const hasHead = count === 0 || (habits.repeatsHead && piece !== "");
        gatherer.add({
          index,
          id: hasHead ? id : undefined,
          function: { name: hasHead ? name : "", arguments: piece },
        });
      }
    }
    expect(gatherer.calls()).toMatchObject(calls);
  });
  fc.assert(property, { seed, numRuns: 2000 });
});

test.each(API_TYPES)("%s: a reply is the same however its bytes arrive", async (apiType) => {
  const { headers, say, end } = WIRES[apiType];
  let packets = [];
  const server = await serve(async (response) => {
    response.writeHead(200, headers);
    for (const packet of packets) await nextTurn(response.write(packet));
    response.end();
  });
  const anyNewline = fc.constantFrom("\n", "\r\n");
  const property = fc.asyncProperty(
    anyText,
    anyCuts,
    anyCuts,
    anyNewline,
    async (content, textCuts, byteCuts, newline) => {
      const body = cut(content, textCuts).map(say).join("") + end;
      const { thinking, response } = readPieces([content]);
      packets = cut(Buffer.from(body.replaceAll("\n", newline)), byteCuts);
      expect(await chatAt(apiType, server.url)).toMatchObject({ thinking, response });
    },
  );
  await fc.assert(property, { seed, numRuns: 100 });
});
