import { DiscordAPIError, GatewayCloseCodes, HTTPError, RateLimitError, RESTJSONErrorCodes } from "discord.js";
import { ChannelError } from "../../channel.ts";
import { RateLimited, unreachable } from "../failures.ts";

const BAD_TOKEN = "Discord refused the bot's token. Reset it on the Bot page of the Developer Portal.";
const NO_INTENT =
  "Discord withholds the text of messages. Turn on Message Content Intent on the Bot page of the Developer Portal.";

export function failureOf(error: unknown): ChannelError {
  if (error instanceof RateLimitError) return new RateLimited("Discord", Math.max(error.retryAfter, error.timeToReset));
  if (error instanceof HTTPError) return unreachable("Discord", error.status);
  if (!(error instanceof DiscordAPIError)) return unreachable("Discord", error);
  if (error.status === 401) return new ChannelError("auth", BAD_TOKEN);
  // Without one of Discord's codes, it is a proxy that speaks.
  if (!error.code) return unreachable("Discord", error.status);
  const isGone = [403, 404].includes(error.status) || error.code === RESTJSONErrorCodes.InvalidActionOnArchivedThread;
  return new ChannelError(isGone ? "gone" : "refused", `Discord refused the call: ${error.message}.`);
}

export function explain(error: unknown): never {
  throw failureOf(error);
}

/** For a code after which the library does not connect again. */
export function failureOfClose(code: number): ChannelError {
  if (code === GatewayCloseCodes.AuthenticationFailed) return new ChannelError("auth", BAD_TOKEN);
  if (code === GatewayCloseCodes.DisallowedIntents) return new ChannelError("auth", NO_INTENT);
  return new ChannelError("refused", `Discord ended the connection for good (${GatewayCloseCodes[code] ?? code}).`);
}
