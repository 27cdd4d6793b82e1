import { z } from "zod";

export const channelKindSchema = z.enum(["telegram", "slack", "discord"]);
export type ChannelKind = z.infer<typeof channelKindSchema>;
