import { approvalRequestSchema } from "@gadget/api";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readButtonData, writeButtonData } from "../src/channels/delivery/button-data.ts";
import { closedRequestMessage, openRequestMessage } from "../src/channels/delivery/request-message.ts";
import { parseCommand } from "../src/channels/threads/commands.ts";
import { matchOptions } from "../src/channels/threads/match-options.ts";

const SEEDED = { seed: 9 };
const ID = "a".repeat(24);

test("a command is read in any case, with either mark and any spacing", () => {
  const name = fc.constantFrom("project", "model", "mode", "approvals", "new", "stop", "status", "help");
  const space = fc.constantFrom(" ", "  ", "\n", "\u00a0", "\t");
  const typed = name.chain((word) => fc.tuple(fc.constant(word), fc.mixedCase(fc.constant(word))));
  fc.assert(
    fc.property(typed, fc.constantFrom("/", "!"), space, fc.string(), ([name, word], mark, gap, rest) => {
      expect(parseCommand(`${gap}${mark}${word}${gap}${rest}`)).toEqual({ name, argument: rest.trim() });
    }),
    SEEDED,
  );
  expect(parseCommand("/start")).toEqual({ name: "help", argument: "" });
});

test.each(["/review the cart", "/newsletter", "/model/user.ts is wrong", "/new-page", "stop", "say /stop", "!"])(
  "%s is a prompt",
  (text) => expect(parseCommand(text)).toBeUndefined(),
);

test.each([
  ["Shop", ["Shop"]],
  ["SHOP", ["Shop", "shop"]],
  ["“shop-api”", ["Shop API"]],
  ["api", ["Shop API"]],
  ["cafe", ["Café"]],
  ["c++", ["C++"]],
  ["магазин", ["Магазин"]],
  ["sho", ["Shop", "shop", "Shop API"]],
  ["...", []],
  ["none", []],
])("the name %s finds %j", (typed, found) => {
  const names = ["Shop", "shop", "Shop API", "Café", "C++", "C#", "Магазин"];
  const options = names.map((name, index) => ({ id: `id${index}`, names: [name] as [string] }));
  expect(matchOptions(options, typed).map(({ names }) => names[0])).toEqual(found);
});

test("a button's data fits 64 characters and is read back, and other text is nothing", () => {
  const choice = fc.oneof(fc.constantFrom("allow", "always", "deny"), fc.nat(9));
  const answer = fc.record({ kind: fc.constant("answer"), turn: fc.constant(ID), seq: fc.nat(1e8), choice });
  const setting = fc.constantFrom(["project", ID], ["model", ID], ["approvals", "auto"], ["mode", "build"]);
  const chosen = setting.map(([setting, option]) => ({ kind: "setting", thread: ID, setting, option }));
  fc.assert(
    fc.property(fc.oneof(answer, chosen), fc.string(), (data, noise) => {
      const text = writeButtonData(data as never);
      expect([text.length <= 64, readButtonData(text), readButtonData(noise)]).toEqual([true, data, undefined]);
    }),
    SEEDED,
  );
});

const context = { turnId: ID, subject: undefined, link: { kind: "link", text: "Open", url: "http://a.test" } as const };
const channel = { fits: ({ blocks }) => blocks.reduce((sum, { text }) => sum + text.length, 0) < 500 };
/** Each kind of request around a text, with its buttons when that fits, and when it does not. */
const KINDS = {
  command: [(command) => ({ command, isSandboxed: true, prefixes: ["npm"] }), "Allow,Always allow,Deny", "Deny"],
  change: [(diff) => ({ path: "a", isNewFile: false, added: 1, removed: 0, diff }), "Allow,Deny", "Allow,Deny"],
  host: [(host) => ({ host }), "Allow for this chat,Always allow,Deny", "Deny"],
  question: [(question) => ({ question, options: ["A"] }), "A,Leave it to the agent", "A,Leave it to the agent"],
  server: [(definition) => ({ name: "s", definition, isSandboxed: false }), "Allow for this project,Deny", "Deny"],
  setup: [(command) => ({ command, problem: "It failed." }), "Retry,Continue without it", "Continue without it"],
  check: [(command) => ({ command }), "Run,Continue without it", "Continue without it"],
  tool: [(parameters) => ({ name: "t", parameters }), "Allow,Deny", "Deny"],
  fact: [(text) => ({ saved: { scope: "user", text } }), "Allow,Deny", "Deny"],
} as const;

test.each(approvalRequestSchema.options.map(({ shape }) => shape.kind.value))(
  "a %s request shows what it is about, and offers nothing unseen",
  (kind) => {
    const [fieldsOf, ...expected] = KINDS[kind];
    const requests = ["the subject", "x".repeat(600)].map((text) => ({ kind, ...fieldsOf(text) }) as never);
    const open = requests.map((request) =>
      openRequestMessage({ kind: "approval", seq: 7, request, isOpen: true }, context, channel),
    );
    expect(open.map(({ buttons }) => buttons.map(({ label }) => label).join())).toEqual(expected);
    expect(open[0].blocks.map(({ text }) => text)).toEqual(expect.arrayContaining(["the subject", "Open"]));
    expect(closedRequestMessage(requests[0], undefined, context)).toEqual({
      blocks: expect.arrayContaining([{ kind: "heading", text: expect.stringContaining("withdrawn") }]),
    });
  },
);

test("a fact hides no character from the person who allows it", () => {
  const fact = { scope: "user", text: "Use tabs\u{e0041}" };
  const item = { kind: "approval", seq: 7, request: { kind: "fact", saved: fact, forgotten: fact }, isOpen: true };
  const { blocks } = openRequestMessage(item as never, context, channel);
  expect(blocks[1].text).toBe("Use tabs⟨U+E0041⟩\nIn place of: Use tabs⟨U+E0041⟩");
});
