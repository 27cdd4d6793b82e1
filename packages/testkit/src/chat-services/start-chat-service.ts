import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import type { ChannelKind } from "@gadget/api";
import { until } from "../processes.ts";
import type { IChatPlace, IChatService, ISeenMessage, MessageMatch } from "./chat-service.ts";
import { Chats, type IPerson, type IWire } from "./wire.ts";

/** Loaded on use, since most tests need none of them. */
const WIRES: Record<ChannelKind, () => Promise<new (chats: Chats, url: string) => IWire>> = {
  telegram: async () => (await import("./telegram.ts")).TelegramWire,
  slack: async () => (await import("./slack.ts")).SlackWire,
  discord: async () => (await import("./discord.ts")).DiscordWire,
};

/** A chat service on loopback, which speaks its wire protocol to the real library. */
export async function startChatService(kind: ChannelKind): Promise<IChatService> {
  const [{ default: express }, { WebSocketServer }, Wire] = await Promise.all([
    import("express"),
    import("ws"),
    WIRES[kind](),
  ]);
  const app = express();
  const server = createServer(app);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const chats = new Chats();
  const wire = new Wire(chats, `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  app.use(express.json(), express.urlencoded(), wire.routes);
  new WebSocketServer({ server }).on("connection", (socket, { url = "" }) => {
    socket.on("error", () => socket.terminate());
    wire.onSocket?.(socket, url);
  });

  let isDown = false;
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => {
    if (isDown) return void socket.destroy();
    sockets.add(socket.on("close", () => sockets.delete(socket)));
  });
  function goDown(): void {
    isDown = true;
    for (const socket of sockets) socket.destroy();
  }

  const people = new Map<string, IPerson>();
  function personOf(name: string): IPerson {
    const person = people.get(name) ?? wire.newPerson(name);
    people.set(name, person);
    return person;
  }
  const privateChatOf = (name: string): IChatPlace => ({ chat: personOf(name).privateChat, thread: "" });
  const group = wire.newGroup();
  const messages = (at?: IChatPlace): ISeenMessage[] =>
    [...chats.messages.values()].filter(({ place }) => !at || (place.chat === at.chat && place.thread === at.thread));

  return {
    kind,
    settings: wire.settings,
    bot: wire.bot,
    idOf: (name) => personOf(name).id,
    privateChatOf,
    newGroup: () => wire.newGroup(),
    newThread: () => wire.newThread(),
    say({ sender, in: where = "private", ...saying }) {
      const named = { private: privateChatOf(sender), group };
      const place = saying.replyTo?.place ?? (typeof where === "string" ? named[where] : where);
      return wire.hear({ ...saying, sender: personOf(sender), place });
    },
    async press(message, label, sender) {
      const button = message.buttons.find((candidate) => candidate.label === label);
      if (!button) throw new Error(`No button "${label}" in ${JSON.stringify(message)}.`);
      const shown: string[] = [];
      wire.press(message, button.data, personOf(sender), (words) => shown.push(words));
      return until(`an answer to the button "${label}"`, () => shown[0]);
    },
    deleteMessage: ({ id }) => void chats.messages.delete(id),
    closeChat: ({ chat }) => void chats.closed.add(chat),
    messages,
    waitForMessage: (match, place) =>
      until(`a message like ${match}`, () => messages(place).findLast(matcherOf(match))).catch(({ message }) => {
        const seen = { sent: messages().map(({ place, text }) => ({ place, text })), refused: chats.refusals };
        throw new Error(`${message}\n${JSON.stringify(seen, null, 1)}`);
      }),
    sideEffects: chats.sideEffects,
    refusals: chats.refusals,
    connections: () => wire.connections(),
    async waitForConnections(count) {
      await until(`${count} connections to ${kind}`, () => wire.connections() === count);
    },
    goDown,
    comeBack() {
      isDown = false;
    },
    limitNext: (retryAfterSeconds = 1) => void chats.limits.push(retryAfterSeconds),
    revokeTokens() {
      chats.areTokensRevoked = true;
    },
    withhold: (permission) => void chats.withheld.add(permission),
    async close() {
      goDown();
      await once(server.close(), "close");
    },
  };
}

function matcherOf(match: MessageMatch): (message: ISeenMessage) => boolean {
  if (typeof match === "function") return match;
  return ({ text }) => (typeof match === "string" ? text.includes(match) : match.test(text));
}
