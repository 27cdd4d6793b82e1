// Slack's Web API and Socket Mode.
import { randomBytes, randomUUID } from "node:crypto";
import { Router } from "express";
import type { WebSocket } from "ws";
import type { IChatPlace, ISaid, ISeenMessage } from "./chat-service.ts";
import { type ISlackCall, readSlackMessage } from "./slack-blocks.ts";
import { type Chats, type IHeard, type IPerson, type IWire, Refusal } from "./wire.ts";

const BOT = { id: "U0GADGET", name: "gadget" };
const TEAM = "T0TEAM";

export class SlackWire implements IWire {
  readonly bot = BOT;
  readonly routes = Router();
  readonly settings: IWire["settings"];
  readonly #chats: Chats;
  readonly #url: string;
  readonly #names = new Map<string, string>();
  readonly #known = new Set<string>();
  readonly #tickets = new Set<string>();
  readonly #sockets = new Set<WebSocket>();
  /** An envelope is sent again, on the next connection, until it is acknowledged. */
  readonly #unacknowledged = new Map<string, object>();
  readonly #presses: { user: string; place: IChatPlace; show(words: string): void }[] = [];

  constructor(chats: Chats, url: string) {
    this.#chats = chats;
    this.#url = url;
    const secret = (): string => randomBytes(16).toString("hex");
    this.settings = { token: `xoxb-${secret()}`, appToken: `xapp-${secret()}`, apiUrl: `${url}/api` };
    this.routes.post("/api/:method", ({ params, headers, body = {} }, response) => {
      try {
        this.#authorize(params.method, headers.authorization?.replace("Bearer ", ""));
        response.json({ ok: true, ...this.#answer(params.method, body) });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (error.status === 429) response.status(429).set("retry-after", String(error.code));
        response.json({ ok: false, error: error.message });
      }
    });
  }

  onSocket(socket: WebSocket, url: string): void {
    if (!this.#tickets.delete(url)) return void socket.terminate();
    this.#sockets.add(socket);
    socket.on("close", () => this.#sockets.delete(socket));
    socket.on("message", (data) => this.#unacknowledged.delete(JSON.parse(String(data)).envelope_id));
    socket.send(JSON.stringify({ type: "hello", num_connections: this.#sockets.size }));
    for (const envelope of this.#unacknowledged.values()) socket.send(JSON.stringify(envelope));
  }

  newPerson(name: string): IPerson {
    const id = `U${this.#chats.nextNumber()}`;
    this.#names.set(id, name);
    return { id, name, privateChat: this.#newChat("D") };
  }

  newGroup(): IChatPlace {
    return { chat: this.#newChat("C"), thread: "" };
  }

  newThread(): IChatPlace {
    return { ...this.newGroup(), thread: this.#newTimestamp() };
  }

  connections(): number {
    return this.#sockets.size;
  }

  hear({ sender, place, text, mention, replyTo, media, isBot }: IHeard): ISaid {
    const ts = this.#newTimestamp();
    const thread = place.thread || replyTo?.id;
    const isPrivate = place.chat.startsWith("D");
    const common = {
      channel: place.chat,
      ts,
      user: sender.id,
      text: (mention ? `<@${BOT.id}> ` : "") + asSent(text),
      ...(thread && { thread_ts: thread, parent_user_id: this.#chats.messages.has(thread) ? BOT.id : sender.id }),
      ...(media && { files: [{ id: "F0PHOTO" }] }),
      ...(isBot && { bot_id: "B0OTHER" }),
    };
    const subtype = media ? "file_share" : undefined;
    const events: object[] = [{ type: "message", subtype, channel_type: isPrivate ? "im" : "channel", ...common }];
    if (mention && !isPrivate) events.push({ type: "app_mention", ...common });
    const deliver = (): void => {
      for (const event of events) this.#push("events_api", { type: "event_callback", team_id: TEAM, event });
    };
    deliver();
    return { place: { chat: place.chat, thread: thread ?? (mention && !isPrivate ? ts : "") }, redeliver: deliver };
  }

  press({ id, place }: ISeenMessage, value: string, sender: IPerson, show: (words: string) => void): void {
    this.#presses.push({ user: sender.id, place, show });
    this.#push("interactive", {
      type: "block_actions",
      team: { id: TEAM },
      user: { id: sender.id, username: sender.name, name: sender.name, team_id: TEAM },
      channel: { id: place.chat },
      message: { ts: id, thread_ts: place.thread || undefined },
      actions: [{ type: "button", block_id: "actions", action_id: "button", value }],
    });
  }

  #newChat(prefix: string): string {
    const id = `${prefix}${this.#chats.nextNumber()}`;
    this.#known.add(id);
    return id;
  }

  #newTimestamp(): string {
    return `1700000000.${String(this.#chats.nextNumber()).padStart(6, "0")}`;
  }

  /** With several connections, Slack gives each envelope to any one of them. */
  #push(type: string, payload: object): void {
    const envelope = { envelope_id: randomUUID(), type, payload };
    this.#unacknowledged.set(envelope.envelope_id, envelope);
    [...this.#sockets][this.#chats.nextNumber() % this.#sockets.size]?.send(JSON.stringify(envelope));
  }

  #authorize(method: string, given?: string): void {
    const { token, appToken } = this.settings;
    if (given !== token && given !== appToken) throw new Refusal(200, "invalid_auth");
    if (this.#chats.areTokensRevoked) throw new Refusal(200, "token_revoked");
    const needed = method === "apps.connections.open" ? appToken : token;
    if (given !== needed) throw new Refusal(200, "not_allowed_token_type");
  }

  #answer(method: string, call: ISlackCall): object {
    if (method === "auth.test") return { user_id: BOT.id, user: BOT.name, bot_id: "B0GADGET", team_id: TEAM };
    if (method === "users.info") return { user: { id: call.user, real_name: this.#names.get(call.user) } };
    if (method === "apps.connections.open") {
      const ticket = `/link/?ticket=${randomUUID()}`;
      this.#tickets.add(ticket);
      return { url: this.#url.replace("http", "ws") + ticket };
    }
    if (!this.#known.has(call.channel)) throw new Refusal(200, "channel_not_found");
    if (this.#chats.closed.has(call.channel)) throw new Refusal(200, "not_in_channel");
    const place = { chat: call.channel, thread: call.thread_ts ?? "" };
    if (method === "chat.postEphemeral") return this.#whisper(call, place);

    const wait = this.#chats.limits.shift();
    if (wait !== undefined) throw new Refusal(429, "ratelimited", wait);
    if (method === "chat.postMessage") {
      const ts = this.#newTimestamp();
      this.#chats.add(
        ts,
        place,
        readSlackMessage(call, this.#chats, call.unfurl_links !== "false" || call.unfurl_media !== "false"),
      );
      return { ts };
    }
    this.#chats.demand(method === "chat.update", "unknown_method");
    const old = this.#chats.messages.get(call.ts);
    if (old?.place.chat !== call.channel) throw new Refusal(200, "message_not_found");
    this.#chats.replace(old, readSlackMessage(call, this.#chats, true));
    return { ts: call.ts };
  }

  #whisper(call: ISlackCall, { chat, thread }: IChatPlace): object {
    const { text } = readSlackMessage(call, this.#chats, false);
    const index = this.#presses.findIndex(
      ({ user, place }) => user === call.user && place.chat === chat && place.thread === thread,
    );
    if (index >= 0) this.#presses.splice(index, 1)[0]?.show(text);
    return { message_ts: this.#newTimestamp() };
  }
}

/** As Slack's apps send what was typed: with entities, and with links of addresses and of what looks like a domain. */
function asSent(typed: string): string {
  return typed
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replace(/https?:\/\/[^\s|]+|(?<!\S)\w+\.(?:md|com)\b/g, (found) =>
      found.includes("://") ? `<${found}>` : `<http://${found}|${found}>`,
    );
}
