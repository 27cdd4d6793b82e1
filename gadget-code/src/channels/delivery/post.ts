import type { Logger } from "pino";
import { ChannelError, type IOutgoingMessage, type IPlace } from "../channel.ts";
import type { IHeldChannel } from "../held-channel.ts";
import { lines } from "./blocks.ts";

/** Sends and edits. It rejects only when trying again may help: what a chat will never take is given up. */
export class Post {
  constructor(
    private readonly held: IHeldChannel,
    private readonly logger: Logger,
  ) {}

  /** Undefined when it was given up. */
  async send(place: IPlace, message: IOutgoingMessage, key: string): Promise<string | undefined> {
    const { channel } = this.held;
    const sent = await this.#attempt(() => channel.send(place, message, key));
    if (!(sent instanceof ChannelError)) return sent;
    if (sent.kind === "gone") return undefined;
    // Nothing may be allowed unseen, so the stand-in has no buttons.
    const headings = message.blocks.filter(({ kind }) => kind === "heading");
    const blocks = [...headings, ...lines("The chat service refused this message. See the IDE.")];
    const standIn = await this.#attempt(() => channel.send(place, { blocks }, `${key} refused`));
    return standIn instanceof ChannelError ? undefined : standIn;
  }

  async edit(place: IPlace, messageId: string, message: IOutgoingMessage): Promise<void> {
    await this.#attempt(() => this.held.channel.edit(place, messageId, message));
  }

  async #attempt<Result>(call: () => Promise<Result>): Promise<Result | ChannelError> {
    // Another web node may hold the channel by now.
    this.held.signal.throwIfAborted();
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof ChannelError) || error.kind === "unreachable" || error.kind === "auth") throw error;
      this.logger.warn({ channel: this.held.id }, `A chat message was given up. ${error.message}`);
      return error;
    }
  }
}
