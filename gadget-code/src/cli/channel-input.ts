// Reads what a person typed about a channel. No error repeats it: among arguments in the wrong order, any may be a token.
import { text } from "node:stream/consumers";
import { CHANNEL_KINDS, type ChannelKind, channelKindSchema, GadgetError } from "@gadget/api";
import type { IChannelSettings } from "../channels/channel.ts";
import { askForSecret } from "./read-secret.ts";

interface IWantedToken {
  label: string;
  variable: string;
}

const TOKENS: Record<ChannelKind, IWantedToken[]> = {
  telegram: [{ label: "bot token", variable: "TELEGRAM_BOT_TOKEN" }],
  slack: [
    { label: "bot token (xoxb-…)", variable: "SLACK_BOT_TOKEN" },
    { label: "app token (xapp-…)", variable: "SLACK_APP_TOKEN" },
  ],
  discord: [{ label: "bot token", variable: "DISCORD_BOT_TOKEN" }],
};

export function parseKind(typed: string): ChannelKind {
  const kind = channelKindSchema.safeParse(typed.trim().toLowerCase()).data;
  if (kind) return kind;
  throw new GadgetError(
    "invalid",
    `That is not a kind of channel. Start with one of: ${channelKindSchema.options.join(", ")}.`,
  );
}

export function parseApiUrl(typed: string | undefined): string | undefined {
  if (typed === undefined) return undefined;
  const url = URL.parse(typed.trim());
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname)
    return url.href.replace(/\/+$/, "");
  throw new GadgetError("invalid", "--api-url must look like https://HOST/PATH, with no user name, password or query.");
}

export async function readTokens(kind: ChannelKind, typed: string[]): Promise<IChannelSettings> {
  const wanted = TOKENS[kind];
  const tokens = (await gather(wanted, typed)).flatMap((given) => given.split(/\s+/)).filter(Boolean);
  if (tokens.length !== wanted.length) {
    const labels = wanted.map(({ label }) => `its ${label}`).join(" and ");
    const variables = wanted.map(({ variable }) => variable).join(" and ");
    throw new GadgetError(
      "invalid",
      `A ${CHANNEL_KINDS[kind].title} bot needs ${labels}, and got ${tokens.length} ${tokens.length === 1 ? "value" : "values"}. ` +
        `Set ${variables}, or give "-" and pipe in nothing else.`,
    );
  }
  const [token = "", appToken] = tokens[0]?.startsWith("xapp-") ? tokens.reverse() : tokens;
  return { token, appToken };
}

async function gather(wanted: IWantedToken[], typed: string[]): Promise<string[]> {
  const given = typed.filter((argument) => argument !== "-");
  const isPiped = given.length < typed.length;
  if (isPiped && !process.stdin.isTTY) return [...given, await text(process.stdin)];
  if (given.length > 0 && !isPiped) return given;
  for (const { label, variable } of wanted.slice(given.length)) {
    const fromEnvironment = isPiped ? "" : process.env[variable]?.trim();
    given.push(fromEnvironment || (process.stdin.isTTY ? await askForSecret(`The ${label}`) : ""));
  }
  return given;
}
