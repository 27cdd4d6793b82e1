import { createHash } from "node:crypto";
import { type APIMessage, type APIUser, REST, type RESTOptions, Routes } from "discord.js";
import type { Logger } from "pino";
import type { IChannel, IChannelHandlers, IChannelSettings, IOutgoingMessage, IPlace } from "../../channel.ts";
import { CALL_TIMEOUT_MS, LONGEST_WAIT_MS, unreachable } from "../failures.ts";
import { InOrder } from "../in-order.ts";
import { Intake } from "../intake.ts";
import { layOut } from "../layout/lay-out.ts";
import { explain } from "./explain.ts";
import { openGateway } from "./gateway.ts";
import { bodyOf, DISCORD_MARKUP } from "./markup.ts";

const LONGEST_NONCE = 25;

export class DiscordChannel implements IChannel {
  readonly #inOrder = new InOrder();
  readonly #options: Partial<RESTOptions>;
  readonly #rest: REST;
  readonly #token: string;
  readonly #logger: Logger;
  #intake?: Intake;

  constructor({ token, apiUrl }: IChannelSettings, logger: Logger) {
    // The library keeps to the rates that Discord's answers give.
    this.#options = {
      ...(apiUrl && { api: apiUrl }),
      timeout: CALL_TIMEOUT_MS,
      retries: 0,
      rejectOnRateLimit: ({ retryAfter, timeToReset }) => Math.max(retryAfter, timeToReset) > LONGEST_WAIT_MS,
    };
    // Calls need no connection. The sweepers' timers would keep this from ever being collected.
    this.#rest = new REST({ ...this.#options, hashSweepInterval: 0, handlerSweepInterval: 0 });
    this.#token = token;
    this.#logger = logger;
  }

  async identify(): Promise<{ id: string; name: string }> {
    const { id, username } = await this.#call<APIUser>("", (rest) => rest.get(Routes.user()));
    return { id, name: username };
  }

  async connect(handlers: IChannelHandlers): Promise<void> {
    this.#intake = new Intake(handlers, this.#logger);
    await openGateway(this.#token, this.#options, this.#intake, this.#logger);
  }

  async disconnect(): Promise<void> {
    this.#intake?.end();
  }

  fits(message: IOutgoingMessage): boolean {
    return layOut(message, DISCORD_MARKUP).isWhole;
  }

  async send({ chat, thread }: IPlace, message: IOutgoingMessage, key: string): Promise<string> {
    const channel = thread || chat;
    const nonce = createHash("sha256").update(`${channel} ${key}`).digest("base64url").slice(0, LONGEST_NONCE);
    const body = { ...bodyOf(message), nonce, enforce_nonce: true };
    const sent = await this.#call<APIMessage>(channel, (rest) => rest.post(Routes.channelMessages(channel), { body }));
    return sent.id;
  }

  async edit({ chat, thread }: IPlace, messageId: string, message: IOutgoingMessage): Promise<void> {
    const channel = thread || chat;
    const body = bodyOf(message);
    await this.#call(channel, (rest) => rest.patch(Routes.channelMessage(channel, messageId), { body }));
  }

  /** The library forgets a token that was refused, and would then fail in other words. */
  async #call<Answer extends { id: string }>(channel: string, call: (rest: REST) => Promise<unknown>): Promise<Answer> {
    const answer = await this.#inOrder.run(channel, () => call(this.#rest.setToken(this.#token)).catch(explain));
    // A proxy's page comes as bytes.
    if (!(answer as Answer).id) throw unreachable("Discord");
    return answer as Answer;
  }
}
