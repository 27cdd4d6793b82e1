import { call, createLatch, DONE, until } from "@gadget/testkit";
import { describe, expect, test } from "vitest";
import { inServingOrder } from "../src/providers/queue-order.ts";
import { cleanTitle } from "../src/titles/clean-title.ts";
import { openDatabaseOf, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack({ env: { GADGET_AUTO_TITLES: "on" } });
const { api, bench } = stack;
const project = await stack.addProject();
const sessions = (await openDatabaseOf(stack)).collection("chatSessions");

const nameOf = async ({ _id }) => (await api.getChatSession({ id: _id })).name;
const inbox = async () => (await api.listInbox()).items;
const isForTitle = ({ tools }) => tools.length === 0;

/** Runs a first turn, and waits until the model has been asked for a title. */
async function askForTitle(reply) {
  const session = await bench.addSession(project);
  const { requests, turn } = await bench.run(session, [(request) => (isForTitle(request) ? reply : DONE)]);
  await until("the request for a title", () => requests.some(isForTitle));
  return { session, requests, prompt: turn.prompts.user };
}

test("the inbox holds what finished or failed, until it is read", async () => {
  const [built, failed] = await Promise.all(["Built", "Failed"].map((name) => bench.addSession(project, { name })));
  const calls = ["a", "b", "c", "d"].flatMap((path) => call("write", { path, content: "new\n" }).calls);
  const { requests } = await bench.run(built, [{ calls }, DONE]);
  await bench.run(failed, [{ fail: { status: 400, body: { error: { message: "Out of tea" } } } }], "error");
  const items = await inbox();
  expect(items).toMatchObject([
    { name: "Failed", status: "error", error: expect.stringContaining("Out of tea"), fileCount: 0 },
    { name: "Built", status: "finished", fileCount: 4, files: [{ path: "a", added: 1 }, {}, {}] },
  ]);
  expect(requests.filter(isForTitle)).toEqual([]);

  const query = { user: built.user, status: "active", "unread.endedAt": { $exists: true } };
  const { queryPlanner } = await sessions.find(query).sort({ "unread.endedAt": -1 }).explain();
  expect(JSON.stringify(queryPlanner.winningPlan)).toContain("user_1_unread.endedAt_-1");

  const [newer, older] = items.map(({ endedAt }) => endedAt);
  const other = await stack.addUser("other@example.com", "Other");
  await other.api.markInboxRead({ body: { through: newer, sessionId: built._id } });
  await api.markInboxRead({ body: { through: older, sessionId: failed._id } });
  expect(await inbox()).toEqual(items);
  await api.markInboxRead({ body: { through: older } });
  expect(await inbox()).toEqual([items[0]]);
  await api.deleteChatSession({ id: failed._id });
  expect(await inbox()).toEqual([]);
  expect(JSON.stringify(await sessions.findOne({ _id: failed._id }))).not.toContain("Out of tea");

  const shipment = { pushed: { branch: "gadget/secret-plan" } };
  await sessions.updateOne({ _id: built._id }, { $set: { shipment, unread: { endedAt: new Date() } } });
  await api.archiveChatSession({ id: built._id, query: { force: true } });
  await api.unarchiveChatSession({ id: built._id });
  expect(await inbox()).toEqual([]);
  await api.deleteChatSession({ id: built._id });
  expect(JSON.stringify(await sessions.findOne({ _id: built._id }))).not.toContain("secret-plan");
});

test("the model's title replaces the prompt's words, and never a person's name", async () => {
  const { hold, release } = createLatch();
  const renamed = await askForTitle({ say: "Too late", hold });
  expect(await nameOf(renamed.session)).toBe(renamed.prompt);
  await api.updateChatSession({ id: renamed.session._id, body: { name: "Mine" } });
  release();

  const { session } = await askForTitle({ think: "Hm.", say: '**Title:** "Fix the cart."' });
  await expect.poll(() => nameOf(session)).toBe("Fix the cart");
  expect(await nameOf(renamed.session)).toBe("Mine");
});

test("a title gives its slot to a turn, and is not asked for again", async () => {
  await stack.cli("provider", "concurrency", stack.provider._id, "1");
  const { session, requests, prompt } = await askForTitle({ say: "Never ends", hold: createLatch().hold });
  const other = await bench.addSession(project, { name: "Other" });
  await bench.run(other, [DONE]);
  await bench.run(session, [DONE]);
  expect([await nameOf(session), requests.filter(isForTitle).length]).toEqual([prompt, 1]);

  const waiting = [
    { id: "title", user: "a", isMinor: true },
    { id: "turn", user: "b" },
  ];
  expect(inServingOrder({ running: [], waiting, served: ["b"] }).map(({ id }) => id)).toEqual(["turn", "title"]);
});

describe("a reply is cleaned", () => {
  test.each([
    ["# Fix  `total()` in C#\r\n\r\nThis title is short.", "Fix total() in C#"],
    ["Here is a title:\n\n- “Add a cart”", "Add a cart"],
    ["```text\nAdd a cart\n```", "Add a cart"],
    ["[Add a cart](http://example.test)\u202E", "Add a cart"],
    ["「カートを直す」。", "カートを直す"],
    ["x".repeat(100), `${"x".repeat(60)}…`],
    ["I am sorry, but I cannot run commands or look at any of your files from here.", undefined],
    ['{"name": "list", "arguments": {}}', undefined],
    ['"..."', undefined],
  ])("%j", (reply, title) => expect(cleanTitle(reply)).toBe(title));
});
