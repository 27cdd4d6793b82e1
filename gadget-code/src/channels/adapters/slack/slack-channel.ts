import {
  App,
  type BlockButtonAction,
  LogLevel,
  type Logger as SlackLogger,
  SocketModeReceiver,
  webApi,
} from "@slack/bolt";
import { LRUCache } from "lru-cache";
import pRetry from "p-retry";
import type { Logger } from "pino";
import {
  ChannelError,
  type IChannel,
  type IChannelHandlers,
  type IChannelSettings,
  type IOutgoingMessage,
  type IPlace,
} from "../../channel.ts";
import { CALL_TIMEOUT_MS, RECONNECTING, unreachable } from "../failures.ts";
import { Intake } from "../intake.ts";
import { layOut } from "../layout/lay-out.ts";
import { CHAT_RATE, Pacer } from "../pacer.ts";
import { explain } from "./explain.ts";
import { type ISlackEvent, messageOf, pressOf } from "./incoming.ts";
import { contentOf, SLACK_MARKUP } from "./markup.ts";

const NO_PREVIEW = { unfurl_links: false, unfurl_media: false };
const ignore = (): void => undefined;
/** Bolt would print to the console. Each failure that matters also reaches the adapter. */
const SILENT: SlackLogger = {
  debug: ignore,
  info: ignore,
  warn: ignore,
  error: ignore,
  setLevel: ignore,
  setName: ignore,
  getLevel: () => LogLevel.ERROR,
};

export class SlackChannel implements IChannel {
  readonly #pacer = new Pacer("Slack", [CHAT_RATE]);
  readonly #names = new LRUCache<string, string>({ max: 1000, ttl: 3_600_000 });
  readonly #options: webApi.WebClientOptions;
  readonly #web: webApi.WebClient;
  readonly #appToken: string;
  readonly #logger: Logger;
  #intake?: Intake;

  constructor({ token, appToken, apiUrl }: IChannelSettings, logger: Logger) {
    if (!appToken) throw new ChannelError("auth", "Slack also needs an app-level token, which starts with xapp-.");
    // By default the client retries for half an hour, and waits out a 429 of any length.
    this.#options = {
      slackApiUrl: apiUrl,
      logger: SILENT,
      timeout: CALL_TIMEOUT_MS,
      retryConfig: { retries: 0 },
      rejectRateLimitedCalls: true,
    };
    this.#web = new webApi.WebClient(token, this.#options);
    this.#appToken = appToken;
    this.#logger = logger;
  }

  async identify(): Promise<{ id: string; name: string }> {
    const bot = await this.#whoAmI();
    // Only this tries the second token. The address that it gives out lapses unused.
    await new webApi.WebClient(this.#appToken, this.#options).apps.connections.open().catch(explain("app-level token"));
    return bot;
  }

  async connect(handlers: IChannelHandlers): Promise<void> {
    const intake = new Intake(handlers, this.#logger);
    this.#intake = intake;
    const bot = await this.#whoAmI();
    // When the library's own reconnecting gives up, it throws where nothing can catch it.
    const receiver = new SocketModeReceiver({
      appToken: this.#appToken,
      logger: SILENT,
      autoReconnectEnabled: false,
      installerOptions: { clientOptions: { ...this.#options } },
    });
    this.#listen(receiver, intake, bot.id);

    const { signal } = intake;
    const stayConnected = async (): Promise<void> => {
      if (signal.aborted) return;
      const greeting = setTimeout(() => receiver.client.websocket?.disconnect(), 2 * CALL_TIMEOUT_MS);
      await receiver.client
        .start()
        .catch(explain("app-level token"))
        .finally(() => clearTimeout(greeting));
      // Slack also ends each connection by itself, after some hours.
      receiver.client.once("disconnected", () => {
        pRetry(stayConnected, { ...RECONNECTING, signal }).catch((error) => intake.lose(error));
      });
    };
    signal.addEventListener("abort", () => void receiver.stop());
    await stayConnected();
  }

  async disconnect(): Promise<void> {
    this.#pacer.close();
    this.#intake?.end();
  }

  fits(message: IOutgoingMessage): boolean {
    return layOut(message, SLACK_MARKUP).isWhole;
  }

  async send({ chat, thread }: IPlace, message: IOutgoingMessage): Promise<string> {
    const { body, buttons } = layOut(message, SLACK_MARKUP);
    const request = { channel: chat, thread_ts: thread || undefined, ...contentOf(body, buttons), ...NO_PREVIEW };
    const { ts } = await this.#pacer.run(chat, () => this.#web.chat.postMessage(request).catch(explain()));
    if (!ts) throw unreachable("Slack");
    return ts;
  }

  async edit({ chat }: IPlace, ts: string, message: IOutgoingMessage): Promise<void> {
    const { body, buttons } = layOut(message, SLACK_MARKUP);
    const request = { channel: chat, ts, ...contentOf(body, buttons) };
    await this.#pacer.run(chat, () => this.#web.chat.update(request).catch(explain()));
  }

  async #whoAmI(): Promise<{ id: string; name: string }> {
    const { bot_id, user_id, user } = await this.#web.auth.test().catch(explain());
    if (bot_id && user_id && user) return { id: user_id, name: user };
    throw new ChannelError("auth", "That is not a Slack bot's token. Use the one that starts with xoxb-.");
  }

  #listen(receiver: SocketModeReceiver, intake: Intake, botUserId: string): void {
    const app = new App({
      receiver,
      authorize: async () => ({ botUserId }),
      logger: SILENT,
      convoStore: false,
      clientOptions: { ...this.#options },
    });
    // Bolt would acknowledge an event before its listeners run. Held back, it comes again if it was not stored.
    const processEvent = app.processEvent.bind(app);
    app.processEvent = async (event) => {
      if (event.body.type !== "event_callback") return processEvent(event);
      await processEvent({ ...event, ack: async () => undefined });
      if (!intake.signal.aborted) await event.ack();
    };
    const onEvent = async ({ event }: { event: ISlackEvent }): Promise<void> => {
      const message = messageOf(event, botUserId);
      if (!message) return;
      const { id } = message.sender;
      await intake.message(event.channel, async () => ({ ...message, sender: { id, name: await this.#nameOf(id) } }));
    };
    app.event("message", onEvent);
    app.event("app_mention", onEvent);
    app.action<BlockButtonAction>({ type: "block_actions" }, async ({ ack, body }) => {
      const press = pressOf(body);
      await Promise.all([
        ack(),
        press && intake.press(press, (words) => this.#whisper(press.place, body.user.id, words)),
      ]);
    });
    app.error(async ({ code }) => this.#logger.warn({ code }, "A Slack event could not be read"));
  }

  async #whisper({ chat, thread }: IPlace, user: string, text: string): Promise<void> {
    const { body } = layOut({ blocks: [{ kind: "text", text }] }, SLACK_MARKUP);
    await this.#web.chat
      .postEphemeral({ channel: chat, thread_ts: thread || undefined, user, ...contentOf(body, []) })
      .catch(explain());
  }

  /** A message is worth more than its sender's name, so a failure here loses only that. */
  async #nameOf(id: string): Promise<string> {
    const known = this.#names.get(id);
    if (known) return known;
    const answer = await this.#web.users.info({ user: id }).catch(() => undefined);
    const name = answer?.user?.real_name || answer?.user?.name;
    if (name) this.#names.set(id, name);
    return name ?? id;
  }
}
