import { createApiClient } from "@gadget/api";
import { PASSWORD, startChatService, watchSessions } from "@gadget/testkit";
import fc from "fast-check";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { newCode, readPairingText } from "../src/channels/pairing-text.ts";
import { addArgumentsOf, pair, replyTo } from "./support/pairing.ts";
import { servicesOf } from "./support/services.ts";
import { failureOf, openDatabaseOf, sharedStack } from "./support/shared-stack.ts";

const service = await startChatService("telegram");
afterAll(() => service.close());
const stack = await sharedStack();
const { _id: id } = JSON.parse(await stack.cli(...addArgumentsOf(service), "--json"));
const { accounts, audit, connection } = await servicesOf(stack.env, await openDatabaseOf(stack));
await service.waitForConnections(1);

const HELP = "Send a task";
const HOW_TO = "only people who have paired";
const WRONG = "wrong, used or expired";
const ask = (sender, text, more) => replyTo(service, { sender, text, ...more });
const channelOf = async ({ api }) => (await api.listChannels()).items[0];
const codeOf = async ({ api }) => (await api.createPairingCode({ id })).code;

async function addUser(name) {
  const user = await accounts.addUser({ email: `${name}@example.com`, password: PASSWORD, displayName: name });
  const { token } = await accounts.tokens.create(user._id, "api", name);
  return { ...user, token, api: createApiClient({ serverUrl: stack.url, fetch, token }) };
}

/** A batch of Telegram's messages is handled before the next is fetched, and the second of these is in a later one. */
async function settle() {
  for (const passerBy of [crypto.randomUUID(), crypto.randomUUID()]) await ask(passerBy, "Hello");
}

describe("reading a code", () => {
  const seeded = { seed: 9, numRuns: 300 };

  test("it is the same however it was typed", () => {
    const gap = fc.constantFrom("", "", " ", "-", " - ", "–", "\u00a0", "\u200b", "\r\n");
    const keys = fc.array(fc.tuple(fc.boolean(), gap), { minLength: 12, maxLength: 12 });
    const start = fc.constantFrom("", "  ", "\ufeff", "`", "/pair ", "!PAIR  ", "/start ", "/pair@a_bot ", "/pair: ");
    const property = fc.property(start, keys, (before, pressed) => {
      const code = newCode();
      const typed = [...code.replaceAll("-", "")].map(
        (key, at) => (pressed[at][0] ? key.toLowerCase() : key) + pressed[at][1],
      );
      expect(readPairingText(before + typed.join(""))).toEqual({ codes: [code], request: "pair" });
    });
    fc.assert(property, seeded);
  });

  test("a prompt is not taken for one", () => {
    fc.assert(
      fc.property(fc.lorem({ maxCount: 6 }), (text) => void expect(readPairingText(text)).toEqual({ codes: [] })),
      seeded,
    );
    for (const text of ["/start", "/pairs", "/pair-review it", "/pair/a.ts", "/unlink the old package", "unlink"]) {
      expect(readPairingText(text), text).toEqual({ codes: [] });
    }
    expect(readPairingText("Is 7kqm-4xwb-9rtd right?")).toEqual({ codes: ["7KQM-4XWB-9RTD"] });
  });
});

test("a code links its sender once, and the IDE is told", async () => {
  const ada = await addUser("ada");
  const watcher = await watchSessions(stack.url, ada.token, []);
  onTestFinished(() => watcher.socket.close());
  await expect.poll(() => watcher.socket.connected).toBe(true);
  const { code, url, expiresAt } = await ada.api.createPairingCode({ id });
  expect(url).toBe(`https://t.me/${service.bot.name}?start=${code}`);
  expect(await channelOf(ada)).toMatchObject({ links: [], codeExpiresAt: expiresAt });
  expect(JSON.stringify(await connection.collection("pairingCodes").find().toArray())).not.toContain(code.slice(5));

  const { place, redeliver } = service.say({ sender: "Ada", text: `/start ${code}` });
  const { text } = await service.waitForMessage("Paired with ada@example.com", place);
  redeliver();
  await expect.poll(() => service.messages(place).map((message) => message.text)).toEqual([text, text]);
  await expect.poll(() => watcher.changes).toEqual([{ kind: "channels" }, { kind: "channels" }]);
  const link = { senderName: "Ada", notifiesOfTurns: false, notifiesOfSchedules: false };
  expect(await channelOf(ada)).toMatchObject({ isConnected: true, links: [link], codeExpiresAt: null });
  expect(await channelOf(stack.user)).toMatchObject({ links: [] });
  expect(await ask("Ada", "/help")).toContain(HELP);
  expect(await ask("Late", code)).toContain(WRONG);

  const [{ _id }] = (await channelOf(ada)).links;
  await ada.api.updateChannelLink({ id: _id, body: { notifiesOfSchedules: true } });
  expect(await ada.api.updateChannelLink({ id: _id, body: {} })).toMatchObject({ ...link, notifiesOfSchedules: true });
  await ada.api.deleteChannelLink({ id: _id });
  expect(await failureOf(ada.api.deleteChannelLink({ id: _id }))).toMatch(/^not_found/);
  expect(await ask("Ada", code)).toContain(WRONG);
  const entries = await audit.list({ user: ada.email, limit: 20 });
  expect(entries).toContainEqual(expect.objectContaining({ action: "pairSender", resource: _id }));
  expect(JSON.stringify(entries)).not.toContain(code);
});

test("a code that has expired, or has been replaced, links nobody", async () => {
  const bo = await addUser("bo");
  const [replaced, expired] = [await codeOf(bo), await codeOf(bo)];
  await connection.collection("pairingCodes").updateOne({ _id: bo._id }, { $set: { expiresAt: new Date() } });
  expect([await ask("Bo", replaced), await ask("Bob", expired)]).toEqual(Array(2).fill(expect.stringContaining(WRONG)));
  expect(await channelOf(bo)).toMatchObject({ links: [], codeExpiresAt: null });
});

test("a code that a group has seen is burnt", async () => {
  const cy = await addUser("cy");
  const code = await codeOf(cy);
  const text = `Where do I put ${code.toLowerCase()}?`;
  const { place, redeliver } = service.say({ sender: "Cy", text, in: service.newGroup(), mention: true });
  redeliver();
  await settle();
  expect(service.messages(place)).toMatchObject([{ text: expect.stringContaining("Others can read") }]);
  expect(await ask("Onlooker", code)).toContain(WRONG);
  expect(await channelOf(cy)).toMatchObject({ links: [], codeExpiresAt: null });
});

test("a linked sender must unlink before another account's code works", async () => {
  const [di, eve] = [await addUser("di"), await addUser("eve")];
  await pair(service, di.api, id, "Di");
  const code = await codeOf(eve);
  expect(await ask("Di", `/start ${code}`)).toMatch(/paired with di@example.com already.*\/unlink/);
  expect(await ask("Di", "/pair", { in: service.newGroup(), mention: true })).toBe("You are paired already.");
  expect((await channelOf(eve)).links).toEqual([]);
  expect(await ask("Di", " !Unlink ")).toContain("Unlinked");
  expect(await ask("Di", `!pair ${code}`)).toContain("Paired with eve@example.com");
  expect((await channelOf(di)).links).toEqual([]);
});

test("a stranger is told once how to pair, and chatter gets nothing and leaves nothing", async () => {
  const group = service.newGroup();
  service.say({ sender: "Fay", text: "Unheard words", in: group });
  const { place } = service.say({ sender: "Fay", text: "Unheard words" });
  service.say({ sender: "Fay", text: "Unheard words again" });
  service.say({ sender: "Fay", text: "/pair Unheard" });
  await service.waitForMessage(WRONG, place);
  expect(service.messages(place).map(({ text }) => text.includes(HOW_TO))).toEqual([true, false]);
  await settle();
  expect(service.messages(group)).toEqual([]);
  expect(await ask("Gil", "Unheard words", { in: group, mention: true })).toContain("in a private chat");
  for (const collection of await connection.db.collections()) {
    expect(JSON.stringify(await collection.find().toArray())).not.toContain("Unheard");
  }
});

test("after ten wrong codes, even the right one is refused to that sender alone", async () => {
  const hal = await addUser("hal");
  const code = await codeOf(hal);
  for (let guess = 0; guess < 10; guess++) service.say({ sender: "Guesser", text: newCode() });
  service.say({ sender: "Guesser", text: code });
  await settle();
  expect(await ask("Hal", code)).toContain("Paired with hal@example.com");
  expect((await channelOf(hal)).links).toMatchObject([{ senderName: "Hal" }]);
});

test("a link and a code do nothing during a ban, and the link works after it", async () => {
  const ivy = await addUser("ivy");
  await pair(service, ivy.api, id, "Ivy");
  const code = await codeOf(ivy);
  service.say({ sender: "Ivy", text: "/mode" });
  const menu = await service.waitForMessage(({ buttons }) => buttons.length > 0, service.privateChatOf("Ivy"));
  const [{ label }] = menu.buttons;
  expect(await service.press(menu, label, "Stranger")).toContain("not paired");
  await accounts.setBanned(ivy._id, true);
  expect(await service.press(menu, label, "Ivy")).toContain("banned");
  expect(await ask("Ivy's phone", code)).toContain(WRONG);
  expect(await ask("Ivy", "/help")).toContain("banned");
  await accounts.setBanned(ivy._id, false);
  expect(await ask("Ivy", "/help")).toContain(HELP);
});
