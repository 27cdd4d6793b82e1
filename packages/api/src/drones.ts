import { z } from "zod";
import { countSchema, idSchema, timeSchema } from "./common.ts";

export const droneStatusSchema = z.enum(["available", "busy", "offline"]);
export type DroneStatus = z.infer<typeof droneStatusSchema>;

export const droneSchema = z.object({
  _id: idSchema,
  name: z.string(),
  status: droneStatusSchema,
  hostname: z.string(),
  platform: z.string(),
  version: z.string(),
  slots: countSchema,
  usedSlots: countSchema,
  lastSeenAt: timeSchema,
});
export type IDrone = z.infer<typeof droneSchema>;

/** A drone as the log and messages name it, readable after the drone is gone. */
export const droneLabelSchema = z.object({ _id: idSchema, name: z.string() });
export type IDroneLabel = z.infer<typeof droneLabelSchema>;
