import { setTimeout as sleep } from "node:timers/promises";
import { until } from "@gadget/testkit";
import { describe, expect, test } from "vitest";
import { KINDS, saying, startBot } from "../support/open-bot.ts";

/** Longer than any library pauses between two attempts to connect. */
const PAUSE_MS = 1500;

describe.each(KINDS)("%s", (kind) => {
  test("a broken connection comes back by itself, with what was said meanwhile", async () => {
    const { service, connect, waitToHear, lost } = await startBot(kind);
    await connect();
    await service.waitForConnections(1);
    for (const text of ["first", "second"]) {
      service.goDown();
      service.say({ sender: "Ada", text });
      service.comeBack();
      await waitToHear(text);
      await service.waitForConnections(1);
    }
    expect(lost).toEqual([]);
  });

  test.each([
    ["unreachable", () => undefined],
    ["auth", (service) => [service.revokeTokens(), service.comeBack()]],
  ])("a connection that stays %s is reported once, and not tried again", async (failure, afterwards) => {
    const { service, connect, lost } = await startBot(kind);
    await connect();
    await service.waitForConnections(1);
    service.goDown();
    afterwards(service);
    await until("the loss", () => lost.length);
    service.comeBack();
    await sleep(PAUSE_MS);
    expect(lost).toMatchObject([{ kind: failure }]);
    expect(service.connections()).toBe(0);
  });

  test("a bot that disconnects while it connects, or in an outage, stays away", async () => {
    const bots = await Promise.all([0, 1, 2, 4, 8, 16, 32, 64].map(async (ms) => ({ ms, ...(await startBot(kind)) })));
    for (const { ms, channel, connect } of bots) {
      const connecting = connect().catch(() => undefined);
      await sleep(ms);
      await channel.disconnect();
      await connecting;
    }
    const last = await startBot(kind);
    await last.connect();
    last.service.goDown();
    await sleep(100);
    await last.channel.disconnect();
    last.service.comeBack();

    await sleep(4 * PAUSE_MS);
    for (const { service, lost } of [...bots, last]) expect([service.connections(), lost]).toEqual([0, []]);
  });

  test("a press is answered though its handler takes longer than the service waits", async () => {
    const { service, channel, connect } = await startBot(kind);
    await connect({ onPress: () => sleep(3200, "Done.") });
    const question = { ...saying("Run it?"), buttons: [{ label: "Allow", data: "a" }] };
    await channel.send(service.privateChatOf("Ada"), question, "one");
    expect(await service.press(await service.waitForMessage("Run it?"), "Allow", "Ada")).toBe("Done.");
  });
});

test.each(["telegram", "slack"])("%s: a chat over its rate waits, and holds up no other", async (kind) => {
  const { service, channel } = await startBot(kind);
  const group = service.newGroup();
  const sends = Array.from({ length: 11 }, (_, index) => channel.send(group, saying(`${index}`), `${index}`));
  await sends[9];
  await channel.send(service.privateChatOf("Ada"), saying("Hello"), "other");
  await sends[10];
  expect(service.messages().slice(-3)).toMatchObject([{ text: "9" }, { text: "Hello" }, { text: "10" }]);
});
