// What the services send that their stand-ins have no way to say.
import { expect, test } from "vitest";
import { messageOf as fromSlack } from "../../src/channels/adapters/slack/incoming.ts";
import { messageOf as fromTelegram } from "../../src/channels/adapters/telegram/incoming.ts";

const telegram = (fields) =>
  fromTelegram(
    { message_id: 5, chat: { id: -1, type: "supergroup" }, from: { id: 2, first_name: "Ada" }, ...fields },
    { id: 1, username: "Gadget_Bot" },
  );
const slack = (fields) => fromSlack({ channel: "C1", ts: "1.5", user: "U2", text: "hi", ...fields }, "U1");

test("Telegram: an anonymous admin and a notice of the service's are not passed on", () => {
  expect(telegram({ text: "hi", sender_chat: { id: -1 } })).toBeUndefined();
  expect(telegram({ new_chat_title: "Team" })).toBeUndefined();
  expect(telegram({ voice: {} })).toMatchObject({ text: "", hasMedia: true });
});

test("Telegram: only this bot's name addresses it, in any letter case, and a chain of replies is no thread", () => {
  const command = (text) => telegram({ text, entities: [{ type: "bot_command", offset: 0, length: text.length }] });
  expect(command("/stop@gadget_bot")).toMatchObject({ text: "/stop", isAddressed: true });
  expect(command("/stop@my_gadget_bot")).toMatchObject({ text: "/stop@my_gadget_bot", isAddressed: false });
  expect(telegram({ text: "hi", message_thread_id: 3 }).place).toEqual({ chat: "-1", thread: "" });
});

test("Telegram: code and addresses come back as they were typed", () => {
  const entities = [
    { type: "code", offset: 3, length: 2 },
    { type: "text_link", offset: 6, length: 4, url: "https://a.example/" },
    { type: "pre", offset: 11, length: 3, language: "js" },
  ];
  expect(telegram({ text: "🙂 ls here\nf()", entities }).text).toBe(
    "🙂 `ls` here (https://a.example/)\n```js\nf()\n```",
  );
});

test("Slack: edits and notices are not passed on", () => {
  for (const fields of [{ subtype: "message_changed" }, { subtype: "channel_join" }, { edited: {} }, { user: "U1" }]) {
    expect(slack(fields)).toBeUndefined();
  }
});

test("Slack: its brackets become words", () => {
  const text = "<@U1|gadget> see <https://a.example/?a&amp;b|this>, <mailto:a@b.co|a@b.co>, <#C2|dev> <!here> &amp;lt;";
  expect(slack({ text }).text).toBe("see this (https://a.example/?a&b), a@b.co, #dev @here &lt;");
});
