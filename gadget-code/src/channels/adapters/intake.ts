import pRetry from "p-retry";
import type { Logger } from "pino";
import type { ChannelError, IButtonPress, IChannelHandlers, IIncomingMessage } from "../channel.ts";
import { InOrder } from "./in-order.ts";

/** It ends, or one message that can never be stored would hold back all that follow it. */
const HANDING_OVER = { retries: Number.POSITIVE_INFINITY, minTimeout: 200, maxTimeout: 5000, maxRetryTime: 300_000 };

/**
 * One connection's way to the handlers. What comes from a chat is handed over in order, and again while a handler
 * rejects it. `message` and `press` resolve when that is over, and never reject.
 */
export class Intake {
  readonly #inOrder = new InOrder();
  readonly #end = new AbortController();
  readonly #handlers: IChannelHandlers;
  readonly #logger: Logger;
  /** Aborts when the connection ends, for whatever reason. */
  readonly signal = this.#end.signal;

  constructor(handlers: IChannelHandlers, logger: Logger) {
    this.#handlers = handlers;
    this.#logger = logger;
  }

  /** `read` runs in the message's turn, so it may ask the service for what the message lacks. */
  async message(chat: string, read: () => IIncomingMessage | Promise<IIncomingMessage>): Promise<void> {
    await this.#handOver(chat, async () => this.#handlers.onMessage(await read()));
  }

  async press(press: IButtonPress, show: (words: string) => Promise<unknown>): Promise<void> {
    const words = await this.#handOver(press.place.chat, () => this.#handlers.onPress(press));
    if (words === undefined) return;
    await show(words).catch((error: ChannelError) => {
      this.#logger.warn({ reason: error.message }, "A button's answer was not shown");
    });
  }

  lose(error: ChannelError): void {
    if (this.signal.aborted) return;
    this.end();
    this.#handlers.onLost(error);
  }

  end(): void {
    this.#end.abort();
  }

  async #handOver<Result>(chat: string, handle: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await this.#inOrder.run(chat, () =>
        pRetry(handle, {
          ...HANDING_OVER,
          signal: this.signal,
          onFailedAttempt: ({ error, attemptNumber }) => {
            if (attemptNumber === 1) this.#logger.warn({ err: error }, "A chat message could not be stored yet");
          },
        }),
      );
    } catch (error) {
      if (!this.signal.aborted) this.#logger.error({ err: error }, "A chat message was given up");
      return undefined;
    }
  }
}
