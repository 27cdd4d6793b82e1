import { call, DONE } from "@gadget/testkit";
import pLimit from "p-limit";
import { afterAll, expect, test } from "vitest";
import { sharedStack } from "./support/shared-stack.ts";
import { addChat, labelsOf, sessionOf } from "./support/threads.ts";

const stack = await sharedStack();
const project = await stack.addProject({ "cart.ts": "export const total = 1;\n" }, "Shop");
await stack.api.updateProject({ id: project._id, body: { checkCommand: "grep -q 2 cart.ts" } });

const other = await stack.addUser("other@example.com");
// An account has one pairing code at a time.
const inTurn = pLimit(1);
const closings = [];
afterAll(() => Promise.all(closings.map((close) => close())));

test.concurrent.each(["telegram", "slack", "discord"])(
  "a message on %s leads to an approved edit on a real drone, and a reply",
  async (kind) => {
    const { chat, pair } = await addChat(stack, kind, (close) => closings.push(close));
    const [ann, colleague] = await inTurn(() => Promise.all([pair(), pair(other.api)]));
    const edit = call("edit", { path: "cart.ts", oldText: "1", newText: "2" });
    const { prompt, requests } = stack.model.script([edit, { ...DONE, say: "The total is **two**, @everyone." }]);
    ann.say("!Approvals ASK");
    const said = ann.say(prompt);
    said.redeliver();

    const request = await ann.hears("Change this file?");
    expect([request.code[0], labelsOf(request)]).toEqual([
      expect.stringContaining("+export const total = 2;"),
      ["Allow", "Deny"],
    ]);
    const session = sessionOf(request);
    expect(await colleague.press(request, "Allow")).toMatch(/^Only the person/);
    expect(await chat.press(request, "Allow", "Nobody")).toMatch(/not paired/);
    expect(await stack.bench.file(session, "cart.ts")).toContain("1");
    expect(await ann.press(request, "Allow")).toBe("Answered.");

    const result = await ann.hears("The total is two");
    expect(result.text).toMatch(/^Finished.*1 file changed:\ncart\.ts \+1 −1.*Check passed: grep -q 2 cart\.ts/s);
    expect(result.text).toContain(`${stack.url}/projects/${project._id}/chat-session/${session._id}`);
    expect(await stack.bench.file(session, "cart.ts")).toBe("export const total = 2;\n");
    expect(ann.messages("You allowed this")).toMatchObject([{ id: request.id, buttons: [] }]);
    expect(ann.messages(/Shop · scripted/)).toMatchObject([
      { text: expect.stringMatching(/^Finished.*Edited cart\.ts/s) },
    ]);
    expect((await stack.api.listTurns({ id: session._id })).items).toHaveLength(1);
    expect([requests.length, chat.sideEffects, chat.refusals]).toEqual([2, [], []]);
  },
);
