// All that the rest of the service knows of a chat service. An adapter holds its library, its markup and its limits.

/** Where a conversation is held: a chat, or one thread of it. */
export interface IPlace {
  chat: string;
  /** Empty for the chat itself. */
  thread: string;
}

export interface ISender {
  /** The chat service's own id, which nobody can choose. */
  id: string;
  name: string;
}

export interface IIncomingMessage {
  /** The same for each delivery of one message, and for no other message of this channel. */
  key: string;
  /** Where its answer goes. A mention in a group that has threads starts one. */
  place: IPlace;
  sender: ISender;
  /** As typed, without the bot's mention or the service's escapes. */
  text: string;
  /** Only the sender and the bot can read this chat. */
  isPrivate: boolean;
  /** In a private chat, or with a mention of the bot, or as a reply to it. */
  isAddressed: boolean;
  /** It carries a file, a picture or a voice, which is not passed on. */
  hasMedia: boolean;
}

export interface IButtonPress {
  place: IPlace;
  sender: ISender;
  data: string;
}

/** A handler resolves once what it was given is stored. If it rejects, the adapter hands the same thing over again. */
export interface IChannelHandlers {
  onMessage(message: IIncomingMessage): Promise<void>;
  /** Resolves with a few words that only the sender is shown. */
  onPress(press: IButtonPress): Promise<string>;
  /** The connection has ended, and its library will not bring it back. */
  onLost(error: ChannelError): void;
}

/** Whatever these hold stays text: it pings nobody, and no link hides its address. */
export type IBlock =
  | { kind: "text" | "heading" | "code"; text: string }
  /** A model's answer. */
  | { kind: "markdown"; text: string }
  | { kind: "link"; text: string; url: string };

export interface IButton {
  label: string;
  /** At most 64 ASCII characters. */
  data: string;
  tone?: "primary" | "danger";
}

/** Always one message. The longest blocks are cut to fit the service's limit, with a mark where they are. */
export interface IOutgoingMessage {
  blocks: IBlock[];
  buttons?: IButton[];
}

/** Calls keep to the service's rates, in order for each chat, and wait out a 429. They reject with a `ChannelError`. */
export interface IChannel {
  /** Asks who the bot is, which tries its tokens. It opens no connection. */
  identify(): Promise<{ id: string; name: string }>;
  /** Resolves once messages can arrive. Those of bots, and edits, are not passed on. */
  connect(handlers: IChannelHandlers): Promise<void>;
  disconnect(): Promise<void>;
  /** Whether a message would be shown with nothing cut. */
  fits(message: IOutgoingMessage): boolean;
  /** Returns the new message's id. Where the service can, it drops a second send with the same `key`. */
  send(place: IPlace, message: IOutgoingMessage, key: string): Promise<string>;
  /** Replaces the text and the buttons. */
  edit(place: IPlace, messageId: string, message: IOutgoingMessage): Promise<void>;
}

export interface IChannelSettings {
  token: string;
  /** Slack's second token, which opens Socket Mode. */
  appToken?: string;
  /** In place of the service's own address, for a proxy or a self-hosted Bot API server. */
  apiUrl?: string;
}

export type ChannelErrorKind =
  /** Worth trying again later. */
  | "unreachable"
  /** The tokens, or the bot's settings, must be mended first. */
  | "auth"
  /** The chat or the message no longer exists, or is closed to the bot. */
  | "gone"
  | "refused";

/** Its message names the cause and the next step, and never holds a token. */
export class ChannelError extends Error {
  override readonly name = "ChannelError";

  constructor(
    readonly kind: ChannelErrorKind,
    message: string,
  ) {
    super(message);
  }
}
