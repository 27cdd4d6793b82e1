import {
  type ButtonInteraction,
  type Channel,
  cleanContent,
  DiscordAPIError,
  type Message,
  RESTJSONErrorCodes,
  Routes,
  type User,
} from "discord.js";
import type { IButtonPress, IIncomingMessage, IPlace, ISender } from "../../channel.ts";
import { lineOf } from "../layout/spans.ts";
import { failureOf } from "./explain.ts";
import { dataOf } from "./markup.ts";

const LONGEST_THREAD_NAME = 80;

export function messageOf(message: Message): IIncomingMessage | undefined {
  const { author, content, client, guild } = message;
  if (author.bot || message.system) return undefined;
  // Discord offers the bot's own role under the same name, and people pick either.
  const role = guild?.roles.botRoleFor(client.user);
  const rest = content.replace(new RegExp(`<@(?:!?${client.user.id}${role ? `|&${role.id}` : ""})> ?`, "g"), "");
  const isPrivate = !message.inGuild();
  return {
    key: message.id,
    place: placeOf(message.channel, message.channelId),
    sender: senderOf(author),
    text: cleanContent(rest, message.channel).trim(),
    isPrivate,
    isAddressed: isPrivate || rest !== content || message.mentions.repliedUser?.id === client.user.id,
    hasMedia: message.attachments.size + message.stickers.size > 0,
  };
}

/** Moves what is said to the bot in a server's channel into a thread, where the bot may start one. */
export async function inItsThread(incoming: IIncomingMessage, { client, id }: Message): Promise<IIncomingMessage> {
  const { place, text, isPrivate, isAddressed } = incoming;
  if (isPrivate || !isAddressed || place.thread) return incoming;
  try {
    await client.rest.post(Routes.threads(place.chat, id), { body: { name: lineOf(text, LONGEST_THREAD_NAME) } });
  } catch (error) {
    const failure = failureOf(error);
    if (failure.kind === "unreachable") throw failure;
    const exists = error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.ThreadAlreadyCreatedForMessage;
    if (!exists) return incoming;
  }
  // A thread has the id of the message that it starts from.
  return { ...incoming, place: { chat: place.chat, thread: id } };
}

export function pressOf({ channel, channelId, user, customId }: ButtonInteraction): IButtonPress {
  return { place: placeOf(channel, channelId), sender: senderOf(user), data: dataOf(customId) };
}

function placeOf(channel: Channel | null, id: string): IPlace {
  return channel?.isThread() && channel.parentId ? { chat: channel.parentId, thread: id } : { chat: id, thread: "" };
}

function senderOf({ id, displayName }: User): ISender {
  return { id, name: displayName };
}
