import { z } from "zod";
import { idSchema, listOf, timeSchema } from "./common.ts";
import type { IRoute } from "./route.ts";

export const channelKindSchema = z.enum(["telegram", "slack", "discord"]);
export type ChannelKind = z.infer<typeof channelKindSchema>;

/** Slack and Discord keep what starts with a slash for commands of their own. The bot takes either mark. */
export const CHANNEL_KINDS: Record<ChannelKind, { title: string; commandMark: string }> = {
  telegram: { title: "Telegram", commandMark: "/" },
  slack: { title: "Slack", commandMark: "!" },
  discord: { title: "Discord", commandMark: "!" },
};

const linkSettingsSchema = z.object({ notifiesOfTurns: z.boolean(), notifiesOfSchedules: z.boolean() });

const linkChangesSchema = linkSettingsSchema.partial();
export type IChannelLinkChanges = z.infer<typeof linkChangesSchema>;

const linkSchema = linkSettingsSchema.extend({ _id: idSchema, createdAt: timeSchema, senderName: z.string() });
export type IChannelLink = z.infer<typeof linkSchema>;

const listedChannelSchema = z.object({
  _id: idSchema,
  kind: channelKindSchema,
  /** The bot's. */
  name: z.string(),
  isConnected: z.boolean(),
  /** The caller's own. */
  links: z.array(linkSchema),
  /** Null unless the caller has a pairing code for this channel that still works. */
  codeExpiresAt: timeSchema.nullable(),
});
export type IListedChannel = z.infer<typeof listedChannelSchema>;

const pairingCodeSchema = z.object({
  code: z.string(),
  expiresAt: timeSchema,
  /** For Telegram: opens the chat with the bot, ready to send the code. */
  url: z.string().optional(),
});
export type IPairingCode = z.infer<typeof pairingCodeSchema>;

export const channelRoutes = {
  listChannels: { method: "GET", path: "/channels", response: listOf(listedChannelSchema) },
  /** It takes the place of the caller's last one, on any channel. */
  createPairingCode: { method: "POST", path: "/channels/:id/pairing-code", response: pairingCodeSchema },
  updateChannelLink: { method: "PATCH", path: "/channel-links/:id", body: linkChangesSchema, response: linkSchema },
  deleteChannelLink: { method: "DELETE", path: "/channel-links/:id" },
} as const satisfies Record<string, IRoute>;
