import { createLatch, until } from "@gadget/testkit";
import { describe, expect, test } from "vitest";
import { KINDS, openBot, saying, startBot } from "../support/open-bot.ts";

const QUESTION = {
  ...saying("Run it?"),
  buttons: [
    { label: "Allow", data: "a:1", tone: "primary" },
    { label: "Deny", data: "d:1", tone: "danger" },
  ],
};

describe.each(KINDS)("%s", (kind) => {
  test("a private message arrives as typed, and is answered, edited and pressed", async () => {
    const { service, channel, connect, waitToHear, pressed } = await startBot(kind);
    expect(await channel.identify()).toEqual(service.bot);
    expect(service.connections()).toBe(0);
    await connect();

    const text = "Is a < b && c > d &amp; README.md at https://example.com/?a=1&b=2 right? 🙂";
    const { place } = service.say({ sender: "Ada", text });
    const sender = { id: service.idOf("Ada"), name: "Ada" };
    const flags = { isPrivate: true, isAddressed: true, hasMedia: false };
    expect(await waitToHear(text)).toEqual({ key: expect.any(String), place, sender, text, ...flags });

    const id = await channel.send(place, QUESTION, "one");
    expect(await service.press(await service.waitForMessage("Run it?"), "Deny", "Ada")).toBe("Noted 1.");
    expect(pressed).toEqual([{ place, sender, data: "d:1" }]);

    await channel.edit(place, id, saying("Denied."));
    await channel.edit(place, id, saying("Denied."));
    expect(service.messages()).toMatchObject([{ id, place, text: "Denied.", buttons: [] }]);
    await channel.disconnect();
    await service.waitForConnections(0);
  });

  test("in a group, a mention or a reply addresses the bot, and the talk stays in one place", async () => {
    const { service, channel, connect, waitToHear, heard, pressed } = await startBot(kind);
    await connect();
    const group = service.newGroup();
    service.say({ sender: "Robot", text: "beep", in: group, mention: true, isBot: true });
    service.say({ sender: "Ada", text: "lunch?", in: group, media: true });
    expect(await waitToHear("lunch?")).toMatchObject({ place: group, isAddressed: false, hasMedia: true });

    const { place, redeliver } = service.say({ sender: "Ada", text: "fix it", in: group, mention: true });
    expect(place.thread === "").toBe(kind === "telegram");
    const first = await waitToHear("fix it");
    expect(first).toMatchObject({ place, isPrivate: false, isAddressed: true });
    redeliver();
    await channel.send(place, QUESTION, "one");
    await service.press(await service.waitForMessage("Run it?", place), "Allow", "Bob");
    expect(pressed).toMatchObject([{ place, sender: { id: service.idOf("Bob") }, data: "a:1" }]);
    const copies = heard.filter(({ text }) => text === "fix it");
    expect(copies).toEqual(Array(kind === "slack" ? 4 : 2).fill(first));

    service.say({ sender: "Bob", text: "/stop", in: place, mention: true });
    expect(await waitToHear("/stop")).toMatchObject({ place, isAddressed: true });
    await channel.send(group, saying("Hello"), "two");
    const reply = service.say({ sender: "Bob", text: "hi", replyTo: await service.waitForMessage("Hello") });
    expect(await waitToHear("hi")).toMatchObject({ place: reply.place, isAddressed: true });
    const thread = service.newThread();
    service.say({ sender: "Bob", text: "aside", in: thread });
    expect(await waitToHear("aside")).toMatchObject({ place: thread, isAddressed: false });

    const texts = new Map(heard.map(({ key, text }) => [key, text]));
    expect([...texts.values()]).toEqual(["lunch?", "fix it", "/stop", "hi", "aside"]);
  });

  test("what a handler rejects is handed over again, before anything later from that chat", async () => {
    const { service, connect, log } = await startBot(kind);
    const tries = [];
    await connect({
      async onMessage({ text }) {
        if (tries.push(text) === 1) throw new Error("The database is away.");
      },
    });
    for (const text of ["a", "b", "c"]) service.say({ sender: "Ada", text });
    await expect.poll(() => tries).toEqual(["a", "a", "b", "c"]);
    expect(log.join()).toContain("The database is away.");
  });

  test("sends keep their order through a 429, and one that asks for a long wait is the caller's", async () => {
    const { service, channel } = await startBot(kind);
    const place = service.privateChatOf("Ada");
    service.limitNext(0);
    await Promise.all(["a", "b", "c"].map((text) => channel.send(place, saying(text), text)));
    expect(service.messages().map(({ text }) => text)).toEqual(["a", "b", "c"]);

    service.limitNext(600);
    const error = await channel.send(place, saying("d"), "d").catch((error) => error);
    expect(error).toMatchObject({ kind: "unreachable", message: expect.stringMatching(/for 60\d s/) });
  });

  // Discord itself drops the next holder's copy.
  if (kind !== "discord")
    test("a send that still waits at a disconnect is not made", async () => {
      const { service, channel } = await startBot(kind);
      service.limitNext(0);
      const sending = channel.send(service.privateChatOf("Ada"), saying("a"), "a").catch((error) => error);
      await channel.disconnect();
      expect([await sending, service.messages()]).toMatchObject([{ kind: "unreachable" }, []]);
    });

  test("each failure has its kind, and none shows a token", async () => {
    const { service, channel, connect, log } = await startBot(kind);
    const errors = [];
    const kindOf = (call) => call.then(undefined, (error) => errors.push(error) && error.kind);
    const place = service.privateChatOf("Ada");
    const send = () => channel.send(place, saying("Hello"), String(errors.length));

    const id = await send();
    service.deleteMessage(await service.waitForMessage("Hello"));
    expect(await kindOf(channel.edit(place, id, saying("Bye")))).toBe("gone");
    service.closeChat(place);
    expect(await kindOf(send())).toBe("gone");

    const astray = await openBot(service, { apiUrl: `${service.settings.apiUrl}/wrong/` });
    expect(await kindOf(astray.channel.identify())).toBe("unreachable");
    expect(await kindOf(openBot(service, { token: `${service.settings.token}\n?` }))).toBe("auth");
    service.goDown();
    for (const call of [send, connect, () => channel.identify()]) expect(await kindOf(call())).toBe("unreachable");
    service.comeBack();
    service.revokeTokens();
    for (const call of [send, send, connect, () => channel.identify()]) expect(await kindOf(call())).toBe("auth");

    const written = JSON.stringify([log, errors.map((error) => [error.stack, error.cause, { ...error }])]);
    expect(written).not.toContain(service.settings.token);
    expect(written).not.toContain(service.settings.appToken ?? service.settings.token);
  });
});

test.each(["telegram", "slack"])("%s keeps a message until it is stored, for whoever connects next", async (kind) => {
  const { service, channel, connect } = await startBot(kind);
  const [started, stuck] = [createLatch(), createLatch()];
  await connect({
    onMessage() {
      started.release();
      return stuck.hold;
    },
  });
  service.say({ sender: "Ada", text: "a" });
  await started.hold;
  await channel.disconnect();

  const second = await openBot(service);
  await second.connect();
  await second.waitToHear("a");
  // The first is confirmed by the time that this is heard.
  service.say({ sender: "Ada", text: "b" });
  await second.waitToHear("b");
  await second.channel.disconnect();
  await service.waitForConnections(0);

  const third = await openBot(service);
  await third.connect();
  service.say({ sender: "Ada", text: "c" });
  await third.waitToHear("c");
  expect(third.heard.map(({ text }) => text)).not.toContain("a");
});

test("Telegram names another program that reads the bot's messages", async () => {
  const { service, connect, lost } = await startBot("telegram");
  await connect();
  await service.waitForConnections(1);
  await (await openBot(service)).connect();
  expect((await until("a conflict", () => lost[0])).message).toContain("Another program");
});

test("Slack's two tokens are told apart", async () => {
  const { service } = await startBot("slack");
  const { token, appToken } = service.settings;
  await expect(openBot(service, { appToken: undefined })).rejects.toThrow("xapp-");
  const wrong = await openBot(service, { appToken: token });
  await expect(wrong.channel.identify()).rejects.toThrow("refused the app-level token");
  const swapped = await openBot(service, { token: appToken, appToken: token });
  await expect(swapped.channel.identify()).rejects.toThrow("refused the bot token");
});

test("Discord drops a repeated send, does without threads, and names a missing intent", async () => {
  const { service, channel, connect, waitToHear } = await startBot("discord");
  const group = service.newGroup();
  const key = "a key that is much longer than a nonce may be";
  expect(await channel.send(group, saying("Once"), key)).toBe(await channel.send(group, saying("Once"), key));
  expect(service.messages()).toHaveLength(1);

  service.withhold("threads");
  await connect();
  service.say({ sender: "Ada", text: "fix it", in: group, mention: true });
  expect(await waitToHear("fix it")).toMatchObject({ place: group, isAddressed: true });

  service.withhold("message-content");
  const second = await openBot(service);
  await expect(second.connect()).rejects.toMatchObject({
    kind: "auth",
    message: expect.stringContaining("Message Content Intent"),
  });
  expect(second.lost).toEqual([]);
});

test("a Discord event that its library cannot read costs only that event", async () => {
  const { service, connect, waitToHear, log } = await startBot("discord");
  await connect();
  const place = service.privateChatOf("Ada");
  service.say({ sender: "Ada", text: "odd", replyTo: { id: { valueOf: 0, toString: 0 }, place } });
  service.say({ sender: "Ada", text: "next" });
  await waitToHear("next");
  expect(log.join()).toContain("could not be read");
});
