import { HEARTBEAT_MS, type IDrone, type IDroneHello, type IDroneLabel, type IHeartbeat } from "@gadget/api";
import { type Connection, type Model, Schema } from "mongoose";
import { modelOf } from "../database/model-of.ts";

/** A drone that has missed this many milliseconds of heartbeats shows as offline. Its leases last longer. */
export const SILENCE_MS = 3 * HEARTBEAT_MS;

export interface IDroneRecord extends Omit<IDroneHello, "token" | "protocol"> {
  _id: string;
  user: string;
  isShared: boolean;
  isOnline: boolean;
  /** The socket of its last heartbeat, on whichever web node. */
  socketId: string;
  state: IHeartbeat["state"];
  usedSlots: number;
  lastSeenAt: Date;
}

const schema = new Schema<IDroneRecord>(
  {
    _id: String,
    user: String,
    instanceId: String,
    bootId: String,
    name: String,
    hostname: String,
    platform: String,
    version: String,
    slots: Number,
    isolation: String,
    isolationProblem: String,
    isShared: Boolean,
    isOnline: Boolean,
    socketId: String,
    state: String,
    usedSlots: Number,
    lastSeenAt: Date,
  },
  { versionKey: false },
)
  .index({ user: 1, instanceId: 1 }, { unique: true })
  .index({ isShared: 1 })
  .index({ isOnline: 1, lastSeenAt: 1 });

export function droneModel(connection: Connection): Model<IDroneRecord> {
  return modelOf(connection, "Drone", schema, "drones");
}

export function isReachable(drone: IDroneRecord): boolean {
  return drone.isOnline && Date.now() - drone.lastSeenAt.getTime() < SILENCE_MS;
}

/** Sharing lapses while a drone runs without its sandbox. */
export function isOpenToGuests({ isShared, isolation }: Pick<IDroneRecord, "isShared" | "isolation">): boolean {
  return isShared && isolation === "sandbox";
}

export function isUsableBy(drone: IDroneRecord, userId: string): boolean {
  return drone.user === userId || isOpenToGuests(drone);
}

export function toDrone(drone: IDroneRecord, ownerName: string): IDrone {
  const { _id, name, hostname, platform, version, slots, usedSlots, isShared, isolation } = drone;
  const isFree = drone.state === "working" && usedSlots < slots;
  return {
    ...{ _id, name, hostname, platform, version, slots, usedSlots, isShared, isolation },
    status: isReachable(drone) ? (isFree ? "available" : "busy") : "offline",
    owner: { _id: drone.user, displayName: ownerName },
    isolationProblem: drone.isolationProblem || undefined,
    lastSeenAt: drone.lastSeenAt.toISOString(),
  };
}

/** A shared drone goes when its owner's account does, and its guests' chat sessions still name it. */
export function labelOf(droneId: string, drone: IDroneRecord | null): IDroneLabel {
  return { _id: droneId, name: drone?.name ?? "a removed drone" };
}
