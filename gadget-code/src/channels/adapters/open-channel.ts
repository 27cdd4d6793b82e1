import type { ChannelKind } from "@gadget/api";
import type { Logger } from "pino";
import { ChannelError, type IChannel, type IChannelSettings } from "../channel.ts";

type Adapter = new (settings: IChannelSettings, logger: Logger) => IChannel;

const ADAPTERS: Record<ChannelKind, () => Promise<Adapter>> = {
  telegram: async () => (await import("./telegram/telegram-channel.ts")).TelegramChannel,
  slack: async () => (await import("./slack/slack-channel.ts")).SlackChannel,
  discord: async () => (await import("./discord/discord-channel.ts")).DiscordChannel,
};

/** A token goes into an address or a header, where anything else would change the request. */
const TOKEN = /^[\w:.-]+$/;

/** Loads the service's library. It sends nothing yet. */
export async function openChannel(kind: ChannelKind, settings: IChannelSettings, logger: Logger): Promise<IChannel> {
  if (![settings.token, settings.appToken].every((token) => token === undefined || TOKEN.test(token))) {
    throw new ChannelError("auth", "A token has only letters, digits and _ : . - in it. Copy it again.");
  }
  const Channel = await ADAPTERS[kind]();
  return new Channel({ ...settings, apiUrl: settings.apiUrl?.replace(/\/+$/, "") }, logger);
}
