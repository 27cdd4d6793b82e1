// Telegram's Bot API, with long polling.
import { randomBytes } from "node:crypto";
import { type Response, Router } from "express";
import type { IChatPlace, ISaid, ISeenMessage } from "./chat-service.ts";
import { type Chats, type IContent, type IHeard, type IPerson, type IWire, Refusal } from "./wire.ts";

interface IEntity {
  type: string;
  offset: number;
  length: number;
}

/** The parameters of all the methods. */
interface ICall {
  chat_id: string;
  message_id: number;
  message_thread_id?: number;
  text: string;
  parse_mode?: string;
  entities?: IEntity[];
  link_preview_options?: { is_disabled?: boolean };
  reply_markup?: { inline_keyboard: { text: string; callback_data: string }[][] };
  callback_query_id: string;
  offset?: number;
  timeout?: number;
}

const BOT = { id: 7_000_000, is_bot: true, first_name: "Gadget", username: "gadget_bot" };
const MENTION = /(?<![\p{L}\p{N}_])@\w{2,32}/gu;
const COMMAND = /(?<![\p{L}\p{N}_/<>])\/\w{1,64}(?:@\w{3,32})?(?![\w/<>])/gu;

export class TelegramWire implements IWire {
  readonly bot = { id: String(BOT.id), name: BOT.username };
  readonly routes = Router();
  readonly settings: IWire["settings"];
  readonly #chats: Chats;
  readonly #known = new Set<string>();
  readonly #presses = new Map<string, (words: string) => void>();
  #updates: { update_id: number }[] = [];
  #poll?: Response;

  constructor(chats: Chats, apiUrl: string) {
    this.#chats = chats;
    this.settings = { token: `${BOT.id}:${randomBytes(26).toString("base64url")}`, apiUrl };
    this.routes.post("/bot:token/:method", ({ params, body }, response) => {
      try {
        if (params.token !== this.settings.token || chats.areTokensRevoked) throw new Refusal(401, "Unauthorized");
        if (params.method === "getUpdates") this.#startPoll(body, response);
        else response.json({ ok: true, result: this.#answer(params.method, body) });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refuse(response, error);
      }
    });
  }

  newPerson(name: string): IPerson {
    const id = this.#newChat("10");
    return { id, name, privateChat: id };
  }

  newGroup(): IChatPlace {
    return { chat: this.#newChat("-100"), thread: "" };
  }

  newThread(): IChatPlace {
    return { ...this.newGroup(), thread: String(this.#chats.nextNumber()) };
  }

  connections(): number {
    return this.#poll ? 1 : 0;
  }

  hear({ sender, place, text: typed, mention, replyTo, media, isBot = false }: IHeard): ISaid {
    const name = `@${BOT.username}`;
    const addressed = /^\/\w/.test(typed) ? typed.replace(/^\/\w+/, `$&${name}`) : `${name} ${typed}`;
    const text = mention ? addressed : typed;
    const entities = [...entitiesOf(text, MENTION, "mention"), ...entitiesOf(text, COMMAND, "bot_command")];
    entities.sort((a, b) => a.offset - b.offset);
    const topicStart = place.thread && { ...frameOf(place, place.thread), from: BOT, forum_topic_created: {} };
    const message = {
      ...frameOf(place, this.#chats.nextNumber()),
      from: { ...userOf(sender), is_bot: isBot },
      reply_to_message: replyTo ? { ...frameOf(place, replyTo.id), from: BOT } : topicStart || undefined,
      ...(media ? { photo: [{ file_id: "photo" }], caption: text, caption_entities: entities } : { text, entities }),
    };
    const deliver = (): void => this.#push({ message });
    deliver();
    return { place, redeliver: deliver };
  }

  press({ id, place }: ISeenMessage, data: string, sender: IPerson, show: (words: string) => void): void {
    const query = String(this.#chats.nextNumber());
    this.#presses.set(query, show);
    const message = { ...frameOf(place, id), from: BOT };
    this.#push({ callback_query: { id: query, from: userOf(sender), message, chat_instance: place.chat, data } });
  }

  #newChat(prefix: string): string {
    const id = `${prefix}${this.#chats.nextNumber()}`;
    this.#known.add(id);
    return id;
  }

  #push(update: object): void {
    this.#updates.push({ update_id: this.#chats.nextNumber(), ...update });
    this.#endPoll();
  }

  /** An update stays until a poll asks for later ones, and a new poll ends the one before. */
  #startPoll({ offset = 0, timeout = 0 }: ICall, response: Response): void {
    if (this.#poll) refuse(this.#poll, new Refusal(409, "Conflict: terminated by other getUpdates request"));
    this.#updates = this.#updates.filter(({ update_id }) => update_id >= offset);
    this.#poll = response;
    const timer = setTimeout(() => this.#poll === response && this.#endPoll(), timeout * 1000);
    response.on("close", () => {
      clearTimeout(timer);
      if (this.#poll === response) this.#poll = undefined;
    });
    if (this.#updates.length) this.#endPoll();
  }

  #endPoll(): void {
    this.#poll?.json({ ok: true, result: this.#updates.slice(0, 100) });
    this.#poll = undefined;
  }

  #answer(method: string, call: ICall): unknown {
    if (method === "getMe") return BOT;
    if (method === "deleteWebhook") return true;
    if (method === "answerCallbackQuery") {
      const show = this.#presses.get(call.callback_query_id);
      if (!show) throw new Refusal(400, "query is too old and response timeout expired or query ID is invalid");
      this.#chats.demand(call.text.length <= 200, "MESSAGE_TOO_LONG");
      show(call.text);
      return this.#presses.delete(call.callback_query_id);
    }
    if (method !== "sendMessage" && method !== "editMessageText") throw new Refusal(404, "Not Found");

    const chat = String(call.chat_id);
    const wait = this.#chats.limits.shift();
    if (wait !== undefined) throw new Refusal(429, `Too Many Requests: retry after ${wait}`, wait);
    if (!this.#known.has(chat)) throw new Refusal(400, "chat not found");
    if (this.#chats.closed.has(chat)) throw new Refusal(403, "Forbidden: bot was blocked by the user");
    const content = this.#read(call);
    if (method === "sendMessage") {
      const [id, place] = [this.#chats.nextNumber(), { chat, thread: String(call.message_thread_id ?? "") }];
      this.#chats.add(String(id), place, content);
      return frameOf(place, id);
    }
    const old = this.#chats.messages.get(String(call.message_id));
    if (old?.place.chat !== chat) throw new Refusal(400, "message to edit not found");
    if (JSON.stringify(old) === JSON.stringify({ ...old, ...content })) {
      throw new Refusal(400, "message is not modified: specified new message content and reply markup are the same");
    }
    this.#chats.replace(old, content);
    return frameOf(old.place, old.id);
  }

  #read({ text, entities = [], parse_mode, reply_markup, link_preview_options }: ICall): IContent {
    const chats: Chats = this.#chats;
    chats.demand(!parse_mode, "this stand-in reads entities, and no parse_mode");
    chats.demand(text.isWellFormed(), "strings must be encoded in UTF-8");
    chats.demand(text.trim(), "message text is empty");
    chats.demand(text.length <= 4096, "message is too long");
    const partOf = ({ offset, length }: IEntity): string => text.slice(offset, offset + length);
    for (const entity of entities) {
      chats.demand(entity.length > 0 && partOf(entity).length === entity.length, "entity ends after the text");
      chats.demand(partOf(entity).isWellFormed(), "entity ends in the middle of a UTF-16 symbol");
      if (entity.type === "text_link") chats.sideEffects.push(`hidden address: ${partOf(entity)}`);
    }
    const rows = reply_markup?.inline_keyboard ?? [];
    const buttons = rows.flat().map(({ text: label, callback_data: data }) => ({ label, data }));
    chats.demand(buttons.length <= 100 && rows.every((row) => row.length <= 8), "reply markup is too long");
    for (const { label, data } of buttons) {
      chats.demand(label.trim() && label.isWellFormed(), "BUTTON_TEXT_INVALID");
      chats.demand(data && Buffer.byteLength(data) <= 64, "BUTTON_DATA_INVALID");
    }

    const kept = entities.slice(0, 100);
    const ofType = (...types: string[]): IEntity[] => kept.filter(({ type }) => types.includes(type));
    const code = ofType("code", "pre");
    for (const found of [...entitiesOf(text, MENTION, "ping"), ...entitiesOf(text, COMMAND, "command")]) {
      const isInCode = code.some(
        ({ offset, length }) => offset < found.offset + found.length && found.offset < offset + length,
      );
      if (!isInCode) chats.sideEffects.push(`${found.type}: ${partOf(found)}`);
    }
    if (!link_preview_options?.is_disabled) chats.note("preview", text, /\w+\.[a-z]{2,}\S*/g);
    return { text: text.trim(), code: ofType("pre").map(partOf), bold: ofType("bold").map(partOf), buttons };
  }
}

function refuse(response: Response, { status, message, code }: Refusal): void {
  const description = status === 400 ? `Bad Request: ${message}` : message;
  const parameters = status === 429 ? { retry_after: code } : undefined;
  response.status(status).json({ ok: false, error_code: status, description, parameters });
}

function entitiesOf(text: string, pattern: RegExp, type: string): IEntity[] {
  return [...text.matchAll(pattern)].map(({ 0: found, index }) => ({ type, offset: index, length: found.length }));
}

function userOf({ id, name }: IPerson): object {
  return { id: Number(id), is_bot: false, first_name: name };
}

function frameOf({ chat, thread }: IChatPlace, id: string | number): object {
  return {
    message_id: Number(id),
    date: Math.floor(Date.now() / 1000),
    chat: { id: Number(chat), type: chat.startsWith("-") ? "supergroup" : "private" },
    ...(thread && { is_topic_message: true, message_thread_id: Number(thread) }),
  };
}
