import { join } from "node:path";
import { startChatService } from "@gadget/testkit";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { createInstallation, PASSWORD } from "./support/installation.ts";
import { addArgumentsOf, pair, replyTo } from "./support/pairing.ts";

const [telegram, slack, discord] = await Promise.all(
  ["telegram", "slack", "discord"].map((kind) => startChatService(kind)),
);
afterAll(() => Promise.all([telegram, slack, discord].map((service) => service.close())));
const at = (service) => ["--api-url", service.settings.apiUrl];

function install() {
  const installation = createInstallation();
  onTestFinished(() => installation.remove());
  return installation;
}

/** While it is open, no command has to start MongoDB for itself. */
async function keepOpen(installation) {
  const database = await installation.openDatabase();
  onTestFinished(() => database.close());
  return database;
}

async function signedInTo(node, { cli }, email) {
  await cli("user", "add", email, PASSWORD);
  return node.api((await node.signIn(email)).token);
}

test("bad input is refused with its cause, and no token is repeated", async () => {
  const installation = install();
  const { refusal, json } = installation;
  await keepOpen(installation);
  const { token } = telegram.settings;
  const add = (args, options) => refusal(["channel", "add", ...args], options);
  const errors = [
    [await add([token, "telegram", ...at(telegram)]), /not a kind of channel.*telegram, slack, discord/],
    [
      await add(["telegram", ...at(telegram)], { env: { TELEGRAM_BOT_TOKEN: "" } }),
      /got 0 values. Set TELEGRAM_BOT_TOKEN/,
    ],
    [await add(["telegram", "-", ...at(telegram)], { input: `${token}\n${token}\n` }), /got 2 values/],
    [await add(["slack", slack.settings.token, ...at(slack)]), /app token.*got 1 value\./],
    [await add(["telegram", `"${token}"`, ...at(telegram)]), /only letters, digits/],
    [
      await add(["telegram", token, "--api-url", `${telegram.settings.apiUrl}?key=${token}`]),
      /--api-url must look like/,
    ],
    [await add(["telegram", `${token}x`, ...at(telegram)]), /was not added.*token/],
    [await refusal(["channel", "remove", "nothing"]), /No channel has.*channel ls/],
  ];
  telegram.goDown();
  errors.push([
    await add(["telegram", token, ...at(telegram)]).finally(() => telegram.comeBack()),
    /was not added.*reach/,
  ]);
  for (const [error, expected] of errors) {
    expect(error).toMatch(expected);
    expect(error).not.toContain(token);
  }
  expect(await json("channel", "ls")).toEqual([]);
});

test("each kind is added with no service running, pairs once there is one, and is removed under it", async () => {
  const installation = install();
  const { run, cli, json, start } = installation;
  const database = await keepOpen(installation);
  const { token, appToken } = slack.settings;
  const added = [
    await run(["channel", "add", " Telegram", ...at(telegram)], {
      env: { TELEGRAM_BOT_TOKEN: ` ${telegram.settings.token}\r` },
    }),
    await run(["channel", "add", "slack", "-", ...at(slack)], { input: `\ufeff${appToken}\r\n\r\n ${token} \r\n` }),
    await run(addArgumentsOf(discord)),
  ];
  expect(added.map(({ stdout, stderr }) => stdout || stderr)).toEqual(Array(3).fill(expect.stringMatching(/^Added /)));
  expect(await json("channel", "ls")).toMatchObject(Array(3).fill({ state: "waiting", links: 0 }));

  const node = await start("serve");
  const api = await signedInTo(node, installation, "ada@example.com");
  await expect.poll(() => api.listChannels()).toMatchObject({ items: Array(3).fill({ isConnected: true }) });
  const { items } = await api.listChannels();
  const forTelegram = await api.createPairingCode({ id: items[0]._id });
  expect(await replyTo(slack, { sender: "Ada", text: forTelegram.code })).toContain("wrong");
  for (const [index, service] of [telegram, slack, discord].entries()) {
    expect(await pair(service, api, items[index]._id, "Ada")).toContain("Paired with ada@example.com");
  }

  expect(await cli(...addArgumentsOf(telegram))).toMatch(/^Replaced the tokens/);
  await expect.poll(() => json("channel", "ls")).toMatchObject(Array(3).fill({ state: "connected", links: 1 }));
  expect(await replyTo(telegram, { sender: "Ada", text: "/help" })).toContain("Send a task");

  const stored = await database.connection.collection("channels").find().toArray();
  const audit = await json("audit");
  const shown = JSON.stringify([stored, audit, items, await cli("channel", "ls"), node.output()]);
  for (const secret of [telegram.settings.token, token, appToken, discord.settings.token])
    expect(shown).not.toContain(secret);
  expect(audit[0]).toMatchObject({ action: "channel add", outcome: "ok", details: { kind: "telegram" } });
  const { stdout } = await run(["doctor"], { env: { GADGET_SECRET: "another secret altogether" } });
  expect(stdout).toContain(`does not decrypt the tokens of ${items[0].name} on Telegram`);

  for (const [service, typed] of [
    [telegram, "TELEGRAM"],
    [slack, items[1]._id],
  ]) {
    await cli("channel", "remove", typed);
    await service.waitForConnections(0);
  }
  await cli("channel", "remove", items[2].name);
  await discord.waitForConnections(0);
  for (const name of ["channels", "channelLinks", "channelThreads"]) {
    expect(await database.connection.collection(name).countDocuments(), name).toBe(0);
  }
}, 180_000);

test("a new password and a removal end a user's links, and a restore keeps links but no code", async () => {
  const installation = install();
  const { cli, json, start, dir } = installation;
  let node = await start("serve");
  const { _id: id } = await json(...addArgumentsOf(telegram));
  const codes = [];
  for (const name of ["kept", "reset", "removed"]) {
    const api = await signedInTo(node, installation, `${name}@example.com`);
    await pair(telegram, api, id, name);
    codes.push((await api.createPairingCode({ id })).code);
  }
  await cli("user", "password", "reset@example.com", PASSWORD);
  await cli("user", "remove", "removed@example.com");
  expect(await json("channel", "ls")).toMatchObject([{ links: 1 }]);
  expect(await replyTo(telegram, { sender: "reset", text: codes[1] })).toContain("wrong");
  expect(await replyTo(telegram, { sender: "removed", text: codes[2] })).toContain("wrong");

  await node.stop();
  await cli("backup", join(dir, "backup"));
  await cli("restore", join(dir, "backup"), "--force");
  node = await start("serve");
  expect(await replyTo(telegram, { sender: "kept", text: "/help" })).toContain("Send a task");
  expect(await replyTo(telegram, { sender: "reset", text: codes[0] })).toContain("wrong");
});
