import type { BlockButtonAction } from "@slack/bolt";
import type { IButtonPress, IIncomingMessage } from "../../channel.ts";

/** What `message` and `app_mention` events have in common. */
export interface ISlackEvent {
  channel: string;
  ts: string;
  channel_type?: string;
  subtype?: string;
  user?: string;
  bot_id?: string;
  text?: string;
  thread_ts?: string;
  parent_user_id?: string;
  edited?: unknown;
  files?: unknown[];
}

/** The other subtypes are edits, deletions, joins and the like. */
const SAID_BY_A_PERSON = [undefined, "file_share", "thread_broadcast"];
const ENTITIES: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">" };

/** An event has no name for its sender, so the id stands in. */
export function messageOf(event: ISlackEvent, botId: string): IIncomingMessage | undefined {
  const { channel, ts, user, text = "" } = event;
  if (!user || user === botId || event.bot_id || event.edited || !SAID_BY_A_PERSON.includes(event.subtype)) {
    return undefined;
  }
  const rest = text.replace(new RegExp(`<@${botId}(?:\\|[^>]*)?> ?`, "g"), "");
  const isPrivate = event.channel_type === "im";
  const namesBot = rest !== text;
  return {
    key: `${channel}:${ts}`,
    place: { chat: channel, thread: event.thread_ts ?? (namesBot && !isPrivate ? ts : "") },
    sender: { id: user, name: user },
    text: asTyped(rest).trim(),
    isPrivate,
    isAddressed: isPrivate || namesBot || event.parent_user_id === botId,
    hasMedia: Boolean(event.files?.length),
  };
}

export function pressOf({ channel, message, user, actions }: BlockButtonAction): IButtonPress | undefined {
  const data = actions[0]?.value;
  if (!channel || !message || data === undefined) return undefined;
  // A message that has been replied to names itself as its thread, but is not in it.
  const thread = message.thread_ts === message.ts ? "" : (message.thread_ts ?? "");
  return { place: { chat: channel.id, thread }, sender: { id: user.id, name: user.name ?? user.username }, data };
}

function asTyped(text: string): string {
  return text
    .replace(/<([^<>|]*)(?:\|([^<>]*))?>/g, (_, target: string, label?: string) => wordsOf(target, label))
    .replace(/&(?:amp|lt|gt);/g, (entity) => ENTITIES[entity] ?? entity);
}

/** Slack makes a link of anything like a domain, `README.md` included. */
function wordsOf(target: string, label?: string): string {
  if (/^[@#]/.test(target)) return label ? `${target[0]}${label}` : target;
  if (target.startsWith("!")) return label ?? `@${target.slice(1)}`;
  if (!label) return target;
  return target === label || target.replace(/^\w+:(?:\/\/)?/, "") === label ? label : `${label} (${target})`;
}
