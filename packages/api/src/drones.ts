import { z } from "zod";
import { countSchema, idSchema, timeSchema } from "./common.ts";

export const droneStatusSchema = z.enum(["available", "busy", "offline"]);
export type DroneStatus = z.infer<typeof droneStatusSchema>;

/**
 * What contains a drone's commands. With "none" it could not make a sandbox, so every command asks. "trusted" is its
 * owner's choice to do without one.
 */
export const isolationSchema = z.enum(["sandbox", "none", "trusted"]);
export type Isolation = z.infer<typeof isolationSchema>;

export const droneSchema = z.object({
  _id: idSchema,
  name: z.string(),
  status: droneStatusSchema,
  owner: z.object({ _id: idSchema, displayName: z.string() }),
  /** Other users can run turns on it, for as long as it has a sandbox. */
  isShared: z.boolean(),
  isolation: isolationSchema,
  /** Why it has no sandbox, and how to get one. */
  isolationProblem: z.string().optional(),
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
