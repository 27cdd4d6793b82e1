// Discord's REST API, for one server and its members' private chats.
import { randomBytes } from "node:crypto";
import { type Request, Router } from "express";
import type { WebSocket } from "ws";
import type { IChatPlace, ISaid, ISeenMessage } from "./chat-service.ts";
import { DiscordGateway, INTENTS } from "./discord-gateway.ts";
import { readDiscordMarkdown } from "./discord-markdown.ts";
import { type Chats, type IContent, type IHeard, type IPerson, type IWire, Refusal } from "./wire.ts";

interface IChannel {
  id: string;
  type: number;
  parent_id?: string;
}

interface IMessageBody {
  content?: string;
  components?: { components: { label: string; custom_id: string }[] }[];
  allowed_mentions?: { parse?: string[] };
  flags?: number;
  nonce?: string;
  enforce_nonce?: boolean;
}

const BOT = { id: "900000000000000001", username: "gadget", discriminator: "0", bot: true };
const GUILD = "900000000000000002";
const CHANNEL_TYPES = { text: 0, private: 1, thread: 11 };
const FLAGS = { suppressEmbeds: 4, ephemeral: 64 };
const INVALID_FORM = 50_035;
const ACKNOWLEDGE_MS = 3000;

export class DiscordWire implements IWire {
  readonly bot = { id: BOT.id, name: BOT.username };
  readonly routes = Router();
  readonly settings: IWire["settings"];
  readonly #chats: Chats;
  readonly #gateway: DiscordGateway;
  readonly #channels = new Map<string, IChannel>();
  readonly #nonces = new Map<string, string>();
  readonly #presses = new Map<string, { lapsesAt: number; isAcknowledged: boolean; show(words: string): void }>();

  constructor(chats: Chats, address: string) {
    const token = `${btoa(BOT.id)}.${randomBytes(27).toString("base64url")}`;
    const url = address.replace("http", "ws");
    this.#chats = chats;
    this.settings = { token, apiUrl: `${address}/api` };
    this.#gateway = new DiscordGateway({ chats, token, url, user: BOT, guild: () => this.#guild() });

    const starts = { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 1 };
    this.#route("get", "/gateway/bot", () => ({ url, shards: 1, session_start_limit: starts }));
    this.#route("get", "/users/:me", () => BOT);
    this.#route("post", "/channels/:channel/messages", ({ params, body }) => this.#send(String(params.channel), body));
    this.#route("patch", "/channels/:channel/messages/:id", ({ params, body }) =>
      this.#edit(String(params.channel), String(params.id), body),
    );
    this.#route("post", "/channels/:channel/messages/:id/threads", ({ params, body }) =>
      this.#startThread(String(params.channel), String(params.id), body.name),
    );
    this.#route("post", "/interactions/:id/:token/callback", ({ params }) => this.#acknowledge(String(params.token)));
    this.#route("post", "/webhooks/:app/:token", ({ params, body }) => this.#followUp(String(params.token), body));
  }

  onSocket(socket: WebSocket): void {
    this.#gateway.accept(socket);
  }

  connections(): number {
    return this.#gateway.connections();
  }

  newPerson(name: string): IPerson {
    return { id: this.#newId(), name, privateChat: this.#add({ id: this.#newId(), type: CHANNEL_TYPES.private }).id };
  }

  newGroup(): IChatPlace {
    return { chat: this.#add({ id: this.#newId(), type: CHANNEL_TYPES.text }).id, thread: "" };
  }

  newThread(): IChatPlace {
    const { chat } = this.newGroup();
    return { chat, thread: this.#add({ id: this.#newId(), type: CHANNEL_TYPES.thread, parent_id: chat }).id };
  }

  hear({ sender, place, text, mention, replyTo, media, isBot }: IHeard): ISaid {
    const id = this.#newId();
    const frame = this.#frameOf(id, place);
    const data = {
      ...frame,
      type: replyTo ? 19 : 0,
      author: { ...userOf(sender), bot: isBot },
      content: mention ? `<@${BOT.id}> ${text}` : text,
      mentions: mention ? [BOT] : [],
      attachments: media ? [{ id: this.#newId(), filename: "photo.png" }] : [],
      ...(replyTo && { referenced_message: this.#frameOf(replyTo.id, place) }),
    };
    const intent = frame.guild_id ? INTENTS.guildMessages | INTENTS.content : INTENTS.directMessages;
    const deliver = (): void => this.#gateway.publish({ name: "MESSAGE_CREATE", data, intent });
    deliver();
    const startsThread = frame.guild_id && (mention || replyTo) && !this.#chats.withheld.has("threads");
    return { place: { chat: place.chat, thread: place.thread || (startsThread ? id : "") }, redeliver: deliver };
  }

  press({ id, place }: ISeenMessage, custom_id: string, sender: IPerson, show: (words: string) => void): void {
    const token = randomBytes(24).toString("hex");
    const lapsesAt = this.connections() ? Date.now() + ACKNOWLEDGE_MS : Number.POSITIVE_INFINITY;
    this.#presses.set(token, { lapsesAt, isAcknowledged: false, show });
    const message = this.#frameOf(id, place);
    const user = userOf(sender);
    const data = {
      id: this.#newId(),
      type: 3,
      token,
      application_id: BOT.id,
      channel: this.#channels.get(message.channel_id),
      ...(message.guild_id ? { guild_id: GUILD, member: { user, roles: [] } } : { user }),
      message,
      data: { component_type: 2, custom_id },
      entitlements: [],
      authorizing_integration_owners: {},
    };
    this.#gateway.publish({ name: "INTERACTION_CREATE", data, intent: INTENTS.none });
  }

  #route(method: "get" | "post" | "patch", path: string, answer: (request: Request) => object | undefined): void {
    this.routes[method](`/api/v10${path}`, (request, response) => {
      try {
        const isBot = request.headers.authorization === `Bot ${this.settings.token}` && !this.#chats.areTokensRevoked;
        if (!isBot && !path.includes(":token")) throw new Refusal(401, "401: Unauthorized");
        const body = answer(request);
        if (body) response.json(body);
        else response.status(204).end();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const { status, message, code } = error;
        if (status === 429) response.set("retry-after", String(code));
        response.status(status).json(status === 429 ? { message, retry_after: code } : { message, code });
      }
    });
  }

  #newId(): string {
    return String(10n ** 18n + BigInt(this.#chats.nextNumber()));
  }

  #guild(): { id: string; name: string; channels: IChannel[]; threads: IChannel[]; roles: [] } {
    const ofType = (wanted: number): IChannel[] => [...this.#channels.values()].filter(({ type }) => type === wanted);
    const [channels, threads] = [ofType(CHANNEL_TYPES.text), ofType(CHANNEL_TYPES.thread)];
    return { id: GUILD, name: "Team", channels, threads, roles: [] };
  }

  #add(channel: IChannel): IChannel {
    this.#channels.set(channel.id, channel);
    if (channel.type !== CHANNEL_TYPES.private) {
      const name = channel.parent_id ? "THREAD_CREATE" : "CHANNEL_CREATE";
      this.#gateway.publish({ name, data: { ...channel, guild_id: GUILD }, intent: INTENTS.guilds });
    }
    return channel;
  }

  /** A message of the bot's, without its content. */
  #frameOf(id: string, { chat, thread }: IChatPlace): { id: string; channel_id: string; guild_id?: string } {
    const { type } = this.#channels.get(thread || chat) ?? {};
    const rest = { type: 0, channel_type: type, author: BOT };
    return { id, channel_id: thread || chat, ...rest, ...(type !== CHANNEL_TYPES.private && { guild_id: GUILD }) };
  }

  #enter(id: string): IChatPlace {
    const wait = this.#chats.limits.shift();
    if (wait !== undefined) throw new Refusal(429, "You are being rate limited.", wait);
    const channel = this.#channels.get(id);
    if (!channel) throw new Refusal(404, "Unknown Channel", 10_003);
    const place = channel.parent_id ? { chat: channel.parent_id, thread: id } : { chat: id, thread: "" };
    if (this.#chats.closed.has(place.chat)) throw new Refusal(403, "Missing Access", 50_001);
    return place;
  }

  #send(channel: string, body: IMessageBody): object {
    const place = this.#enter(channel);
    const { nonce = "", enforce_nonce } = body;
    this.#chats.demand(nonce.length <= 25, "nonce: Must be 25 or fewer in length", INVALID_FORM);
    const earlier = enforce_nonce && this.#nonces.get(nonce);
    if (earlier) return this.#frameOf(earlier, place);
    const id = this.#newId();
    this.#chats.add(id, place, this.#read(body));
    if (nonce) this.#nonces.set(nonce, id);
    const data = { ...this.#frameOf(id, place), content: body.content };
    this.#gateway.publish({ name: "MESSAGE_CREATE", data, intent: INTENTS.none });
    return data;
  }

  #edit(channel: string, id: string, body: IMessageBody): object {
    const place = this.#enter(channel);
    const old = this.#chats.messages.get(id);
    if (!old || (old.place.thread || old.place.chat) !== channel) throw new Refusal(404, "Unknown Message", 10_008);
    const content = this.#read(body);
    this.#chats.replace(old, body.components ? content : { ...content, buttons: old.buttons });
    return this.#frameOf(id, place);
  }

  #startThread(channel: string, id: string, name: string): object {
    if (this.#chats.withheld.has("threads")) throw new Refusal(403, "Missing Permissions", 50_013);
    if (this.#channels.has(id)) throw new Refusal(400, "A thread has already been created for this message", 160_004);
    this.#chats.demand(name.trim() && name.length <= 100, "name: Must be between 1 and 100 in length", INVALID_FORM);
    return this.#add({ id, type: CHANNEL_TYPES.thread, parent_id: channel });
  }

  #acknowledge(token: string): undefined {
    const press = this.#presses.get(token);
    if (!press || Date.now() > press.lapsesAt) throw new Refusal(404, "Unknown interaction", 10_062);
    press.isAcknowledged = true;
  }

  #followUp(token: string, body: IMessageBody): object {
    const press = this.#presses.get(token);
    if (!press?.isAcknowledged) throw new Refusal(404, "Unknown Webhook", 10_015);
    this.#chats.demand((body.flags ?? 0) & FLAGS.ephemeral, "Everybody would see this answer", INVALID_FORM);
    press.show(this.#read(body).text);
    return { id: this.#newId(), channel_id: this.#newId(), author: BOT };
  }

  #read({ content = "", components = [], allowed_mentions, flags = 0 }: IMessageBody): IContent {
    const chats: Chats = this.#chats;
    chats.demand(content.trim(), "Cannot send an empty message", 50_006);
    chats.demand(content.isWellFormed(), "The request body contains invalid JSON", 50_109);
    chats.demand(content.length <= 2000, "content: Must be 2000 or fewer in length", INVALID_FORM);
    const rows = components.map((row) => row.components);
    const buttons = rows.flat().map(({ label, custom_id: data }) => ({ label, data }));
    chats.demand(rows.length <= 5 && rows.every(({ length }) => length && length <= 5), "Bad rows", INVALID_FORM);
    chats.demand(new Set(buttons.map(({ data }) => data)).size === buttons.length, "Duplicate id", INVALID_FORM);
    for (const { label, data } of buttons) {
      chats.demand(label.trim() && label.length <= 80 && data.length <= 100, "Bad button", INVALID_FORM);
    }
    if (allowed_mentions?.parse?.length !== 0) chats.note("ping", content, /@everyone|@here|<@[!&]?\d+>/g);
    if (!(flags & FLAGS.suppressEmbeds)) chats.note("preview", content, /(?<!<)https?:\/\/\S+/g);
    const shown = readDiscordMarkdown(content.trim(), chats);
    return { ...shown, buttons };
  }
}

function userOf({ id, name }: IPerson): object {
  return { id, username: name.toLowerCase(), global_name: name, discriminator: "0" };
}
