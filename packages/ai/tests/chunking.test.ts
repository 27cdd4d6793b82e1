import { setImmediate as nextTurn } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CallGatherer } from "../src/openai/call-gatherer.ts";
import { ReplyText } from "../src/reply/reply-text.ts";
import { API_TYPES, chatAt, serve, WIRES } from "./loopback.ts";

const seed = 20_261_225;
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
const anyCuts = fc.array(fc.nat(), { maxLength: 20 });

function cut(whole, cuts) {
  const places = cuts.map((place) => place % (whole.length + 1)).sort((a, b) => a - b);
  return [0, ...places].map((start, index) => whole.slice(start, places[index]));
}

function expectedOf(content) {
  const [, thinking = "", response = ""] = /^\s*<think>(.*?)(?:<\/think>\s*(.*))?$/s.exec(content) ?? ["", "", content];
  return { thinking, response };
}

test("text is sorted the same way however it is cut, and each piece is well formed", () => {
  const property = fc.property(fc.constantFrom("", "<think>"), anyText, anyCuts, (start, rest, cuts) => {
    const said = { thinking: "", response: "" };
    const replyText = new ReplyText((kind, piece) => {
      expect(piece !== "" && piece.isWellFormed()).toBe(true);
      said[kind] += piece;
    });
    for (const piece of cut(start + rest, cuts)) replyText.addContent(piece);
    replyText.end();
    expect(said).toEqual(expectedOf(start + rest));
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
      packets = cut(Buffer.from(body.replaceAll("\n", newline)), byteCuts);
      expect(await chatAt(apiType, server.url)).toMatchObject(expectedOf(content));
    },
  );
  await fc.assert(property, { seed, numRuns: 100 });
});
