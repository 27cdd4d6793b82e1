// What a test sees of a chat service, which is the same for each of them.
import type { ChannelKind } from "@gadget/api";

export interface IChatPlace {
  chat: string;
  /** Empty for the chat itself. */
  thread: string;
}

export interface ISaying {
  /** Any name. One name is always the same person. */
  sender: string;
  /** As typed. The stand-in adds its service's escapes. */
  text: string;
  /** The sender's private chat with the bot by default. "group" is one group that everybody shares. */
  in?: "private" | "group" | IChatPlace;
  /** Puts the bot's mention before the text. */
  mention?: boolean;
  /** Said where that message is. Slack has only threads, so there it goes into that message's thread. */
  replyTo?: ISeenMessage;
  /** Attaches a picture. */
  media?: boolean;
  /** The sender is another bot. */
  isBot?: boolean;
}

export interface ISaid {
  /** Where an answer belongs. On Slack and Discord, a mention in a group leads to a new thread. */
  place: IChatPlace;
  /** Has the service hand the bot this message once more. */
  redeliver(): void;
}

/** A message of the bot's as a person saw it at one moment. An edit makes a new one, with the same `id`. */
export interface ISeenMessage {
  id: string;
  place: IChatPlace;
  /** All of it, without markup. */
  text: string;
  /** The part of `text` that is in each code block. */
  code: string[];
  bold: string[];
  buttons: { label: string; data: string }[];
  edits: number;
}

export type MessageMatch = string | RegExp | ((message: ISeenMessage) => boolean);

export interface IChatService {
  kind: ChannelKind;
  /** What `openChannel` takes. */
  settings: { token: string; appToken?: string; apiUrl: string };
  bot: { id: string; name: string };
  idOf(sender: string): string;
  privateChatOf(sender: string): IChatPlace;
  newGroup(): IChatPlace;
  /** A thread, or a forum's topic, in a group of its own. */
  newThread(): IChatPlace;

  /** While no bot is connected, the message waits for one. On Discord it waits only for a session that resumes. */
  say(saying: ISaying): ISaid;
  /** Returns the words that only the sender is shown. An old `message` has the buttons that it had then. */
  press(message: ISeenMessage, label: string, sender: string): Promise<string>;
  deleteMessage(message: ISeenMessage): void;
  /** Blocks the bot, or removes it from the group. */
  closeChat(place: IChatPlace): void;

  /** The bot's messages as they are now, oldest first. */
  messages(place?: IChatPlace): ISeenMessage[];
  /** The newest that matches, as soon as there is one. A string matches any part of the text. */
  waitForMessage(match: MessageMatch, place?: IChatPlace): Promise<ISeenMessage>;
  /** What the bot's text made the service do: each ping, link preview, hidden address and tappable command. */
  sideEffects: string[];
  /** Why each malformed call was refused. */
  refusals: string[];

  /** The bots that are listening now. */
  connections(): number;
  waitForConnections(count: number): Promise<void>;
  /** Breaks every connection, and each new one, until `comeBack`. */
  goDown(): void;
  comeBack(): void;
  /** Answers the next send or edit with a 429. */
  limitNext(retryAfterSeconds?: number): void;
  /** From now on the tokens are wrong. */
  revokeTokens(): void;
  /** Takes away a permission. Only Discord has these. */
  withhold(permission: "threads" | "message-content"): void;
  close(): Promise<void>;
}
