import type { CallbackQuery, Message, MessageEntity, User, UserFromGetMe } from "grammy/types";
import type { IButtonPress, IIncomingMessage, IPlace, ISender } from "../../channel.ts";

const MEDIA = ["photo", "document", "voice", "audio", "video", "video_note", "animation", "sticker"] as const;

export function messageOf(message: Message, bot: UserFromGetMe): IIncomingMessage | undefined {
  const { from, chat, reply_to_message: original } = message;
  // With `sender_chat`, `from` is one account that all anonymous admins and channels share.
  if (!from || from.is_bot || message.sender_chat) return undefined;
  const hasMedia = MEDIA.some((field) => field in message);
  if (message.text === undefined && !hasMedia) return undefined;

  const entities = message.entities ?? message.caption_entities ?? [];
  const { text, namesBot } = asTyped(message.text ?? message.caption ?? "", entities, bot);
  const isPrivate = chat.type === "private";
  // Each message of a topic counts as a reply to the topic's first.
  const isReply = original?.from?.id === bot.id && !original.forum_topic_created;
  return {
    key: `${chat.id}:${message.message_id}`,
    place: placeOf(message),
    sender: senderOf(from),
    text,
    isPrivate,
    isAddressed: isPrivate || namesBot || isReply,
    hasMedia,
  };
}

export function pressOf({ message, from, data }: CallbackQuery): IButtonPress | undefined {
  if (!message || data === undefined) return undefined;
  return { place: placeOf(message), sender: senderOf(from), data };
}

/** A chain of replies has a thread's id too, but only a topic is a place. */
function placeOf(message: Pick<Message, "chat" | "is_topic_message" | "message_thread_id">): IPlace {
  return { chat: String(message.chat.id), thread: message.is_topic_message ? String(message.message_thread_id) : "" };
}

function senderOf({ id, first_name, last_name }: User): ISender {
  return { id: String(id), name: last_name ? `${first_name} ${last_name}` : first_name };
}

/** Takes the bot's name out, and puts back the backticks and addresses that Telegram's apps made into entities. */
function asTyped(shown: string, entities: MessageEntity[], bot: UserFromGetMe): { text: string; namesBot: boolean } {
  const botName = `@${bot.username.toLowerCase()}`;
  let [text, position, namesBot] = ["", 0, false];
  for (const entity of entities) {
    if (entity.offset < position) continue;
    let end = entity.offset + entity.length;
    const part = shown.slice(entity.offset, end);
    const isBotName = ["mention", "bot_command"].includes(entity.type) && part.toLowerCase().endsWith(botName);
    const typed = isBotName ? part.slice(0, -botName.length) : markdownOf(part, entity);
    if (typed === undefined) continue;
    if (!typed && shown[end] === " ") end++;
    text += shown.slice(position, entity.offset) + typed;
    position = end;
    namesBot ||= isBotName;
  }
  return { text: (text + shown.slice(position)).trim(), namesBot };
}

function markdownOf(part: string, entity: MessageEntity): string | undefined {
  if (entity.type === "code") return `\`${part}\``;
  if (entity.type === "pre") return `\`\`\`${entity.language ?? ""}\n${part}\n\`\`\``;
  return entity.type === "text_link" ? `${part} (${entity.url})` : undefined;
}
