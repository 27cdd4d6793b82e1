import type { Update, UserFromGetMe } from "grammy/types";
// This build uses Node's own fetch. The other one's checks a class by its name, which bundling changes.
import { Api, GrammyError, HttpError } from "grammy/web";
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
import { CALL_TIMEOUT_MS, RateLimited, RECONNECTING, unreachable } from "../failures.ts";
import { Intake } from "../intake.ts";
import { layOut } from "../layout/lay-out.ts";
import { lineOf } from "../layout/spans.ts";
import { CHAT_RATE, type IRate, Pacer } from "../pacer.ts";
import { messageOf, pressOf } from "./incoming.ts";
import { keyboardOf, TELEGRAM_MARKUP } from "./markup.ts";

const POLL_SECONDS = 25;
const LONGEST_ANSWER = 200;
const NO_PREVIEW = { link_preview_options: { is_disabled: true } };
const RATES: IRate[] = [
  CHAT_RATE,
  { calls: 20, seconds: 60, countOf: (chat) => (chat.startsWith("-") ? chat : undefined) },
  { calls: 30, seconds: 1, countOf: () => "all" },
];
const GONE = /not found|can't be edited|upgraded to a supergroup|TOPIC_(CLOSED|DELETED)|rights to send|ID_INVALID/i;

export class TelegramChannel implements IChannel {
  readonly #pacer = new Pacer("Telegram", RATES);
  readonly #api: Api;
  readonly #pollingApi: Api;
  readonly #logger: Logger;
  #intake?: Intake;

  constructor({ token, apiUrl: apiRoot }: IChannelSettings, logger: Logger) {
    const timeoutSeconds = CALL_TIMEOUT_MS / 1000;
    this.#api = new Api(token, { apiRoot, timeoutSeconds });
    this.#pollingApi = new Api(token, { apiRoot, timeoutSeconds: POLL_SECONDS + timeoutSeconds });
    this.#logger = logger;
  }

  async identify(): Promise<{ id: string; name: string }> {
    const { id, username } = await this.#api.getMe().catch(explain);
    return { id: String(id), name: username };
  }

  async connect(handlers: IChannelHandlers): Promise<void> {
    const intake = new Intake(handlers, this.#logger);
    this.#intake = intake;
    const bot = await this.#api.getMe().catch(explain);
    // Telegram refuses to be polled while a webhook is set.
    await this.#api.deleteWebhook().catch(explain);
    this.#poll(intake, bot).catch((error) => intake.lose(error));
  }

  async disconnect(): Promise<void> {
    this.#pacer.close();
    this.#intake?.end();
  }

  fits(message: IOutgoingMessage): boolean {
    return layOut(message, TELEGRAM_MARKUP).isWhole;
  }

  async send({ chat, thread }: IPlace, message: IOutgoingMessage): Promise<string> {
    const { body, buttons } = layOut(message, TELEGRAM_MARKUP);
    const where = { chat_id: chat, message_thread_id: thread ? Number(thread) : undefined };
    const request = { ...where, ...body, reply_markup: keyboardOf(buttons), ...NO_PREVIEW };
    const sent = await this.#pacer.run(chat, () => this.#api.raw.sendMessage(request).catch(explain));
    return String(sent.message_id);
  }

  async edit({ chat }: IPlace, messageId: string, message: IOutgoingMessage): Promise<void> {
    const { body, buttons } = layOut(message, TELEGRAM_MARKUP);
    const where = { chat_id: chat, message_id: Number(messageId) };
    const request = { ...where, ...body, reply_markup: keyboardOf(buttons), ...NO_PREVIEW };
    await this.#pacer.run(chat, () =>
      this.#api.raw.editMessageText(request).catch((error) => {
        if (!(error instanceof GrammyError && error.description.includes("message is not modified"))) explain(error);
      }),
    );
  }

  /** Asking for later updates confirms the earlier ones. grammY's own loop also confirms one whose handler failed. */
  async #poll(intake: Intake, bot: UserFromGetMe): Promise<void> {
    const { signal } = intake;
    let offset: number | undefined;
    while (!signal.aborted) {
      const request = { offset, timeout: POLL_SECONDS, allowed_updates: ["message", "callback_query"] as const };
      const ask = (): Promise<Update[]> => this.#pollingApi.getUpdates(request, signal as never).catch(explain);
      const updates = await pRetry(ask, { ...RECONNECTING, signal, shouldRetry: isWorthAnotherPoll });
      await Promise.all(updates.map((update) => this.#take(update, intake, bot)));
      // None after an empty answer, since Telegram numbers afresh after a quiet week.
      const last = updates.at(-1);
      offset = last && last.update_id + 1;
    }
  }

  async #take(update: Update, intake: Intake, bot: UserFromGetMe): Promise<void> {
    const message = update.message && messageOf(update.message, bot);
    if (message) return intake.message(message.place.chat, () => message);
    const query = update.callback_query;
    const press = query && pressOf(query);
    if (!press) return;
    await intake.press(press, (words) =>
      this.#api.answerCallbackQuery(query.id, { text: lineOf(words, LONGEST_ANSWER) }).catch(explain),
    );
  }
}

/** Polling again at once would end the other program's poll, and so on without end. */
class Conflict extends ChannelError {
  constructor() {
    super("unreachable", "Another program is reading this Telegram bot's messages. Stop it, or make a second bot.");
  }
}

function isWorthAnotherPoll(failure: { error: Error }): boolean {
  return RECONNECTING.shouldRetry(failure) && !(failure.error instanceof Conflict);
}

function explain(error: unknown): never {
  if (!(error instanceof GrammyError)) throw unreachable("Telegram", error instanceof HttpError && error.error);
  const { error_code: status, description, parameters } = error;
  if (status === 429) throw new RateLimited("Telegram", (parameters.retry_after ?? 1) * 1000);
  // A token of the wrong shape makes an address that does not exist.
  if (status === 401 || status === 404) {
    throw new ChannelError("auth", "Telegram refused the bot's token. Ask @BotFather for it again.");
  }
  if (status === 409) throw new Conflict();
  if (status !== 400 && status !== 403) throw unreachable("Telegram", status);
  const kind = status === 403 || GONE.test(description) ? "gone" : "refused";
  throw new ChannelError(kind, `Telegram refused the call. ${description}.`);
}
