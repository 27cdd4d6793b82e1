// Where holding a connection ends, and attending to the people on it begins.
import type { ChannelKind } from "@gadget/api";
import type { IButtonPress, IChannel, IIncomingMessage } from "./channel.ts";
import type { ILinkRecord } from "./link-model.ts";

/** A connection that this web node, and no other, holds. */
export interface IHeldChannel {
  id: string;
  kind: ChannelKind;
  channel: Pick<IChannel, "fits" | "send" | "edit">;
  /** Aborts when this node lets go, or the connection ends. */
  signal: AbortSignal;
}

/** Sees only senders who are linked to an account that is not banned. What it rejects is handed over again. */
export interface IAttendant {
  /** Every message of theirs but those that pair or unlink, addressed to the bot or not. */
  onMessage(link: ILinkRecord, message: IIncomingMessage): Promise<void>;
  /** Resolves with a few words that only the sender is shown. */
  onPress(link: ILinkRecord, press: IButtonPress): Promise<string>;
}

/** Called once for each connection, when it has opened. */
export type Attend = (held: IHeldChannel) => Promise<IAttendant>;
