import { startChatService, until } from "@gadget/testkit";

/** A stand-in chat service, added to the stack as a channel and connected. */
export async function addChat(stack, kind, onFinished) {
  const chat = await startChatService(kind);
  onFinished(() => chat.close());
  const { token, appToken, apiUrl } = chat.settings;
  const tokens = appToken ? [token, appToken] : [token];
  const { _id } = JSON.parse(await stack.cli("channel", "add", kind, ...tokens, "--api-url", apiUrl, "--json"));
  await chat.waitForConnections(1);
  let people = 0;

  /** A new sender for an account. Each has a private chat of their own, and so its own thread and rate. */
  async function pair(api = stack.api, sender = `Person${++people}`) {
    const { code } = await api.createPairingCode({ id: _id });
    const { place } = chat.say({ sender, text: code });
    await chat.waitForMessage("Paired with", place);
    const { links } = (await api.listChannels()).items.find((channel) => channel._id === _id);
    const link = links.at(-1);
    const say = (text, fields = {}) => chat.say({ sender, text, ...fields });
    const messages = (match, where = place) => chat.messages(where).filter(({ text }) => text.match(match));
    return {
      sender,
      place,
      link,
      say,
      messages,
      hears: (match) => chat.waitForMessage(match, place),
      press: (message, label) => chat.press(message, label, sender),
      notify: (body) => api.updateChannelLink({ id: link._id, body }),
      /** Says something, and returns the first message after it that matches. */
      ask(text, match, fields) {
        const before = new Set(chat.messages().map(keyOf));
        const said = say(text, fields);
        return until(`a reply to “${text}” that matches ${match}`, () =>
          messages(match, said.place).find((message) => !before.has(keyOf(message))),
        );
      },
    };
  }
  return { chat, channelId: _id, pair };
}

export const RESULT = /Open the chat session/;
export const labelsOf = ({ buttons }) => buttons.map(({ label }) => label);
export const sessionOf = ({ text }) => ({ _id: /chat-session\/(\w{24})/.exec(text)[1] });
const keyOf = ({ place, id }) => `${place.chat} ${id}`;
