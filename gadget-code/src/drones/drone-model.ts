import { HEARTBEAT_MS, type IDrone, type IDroneHello, type IHeartbeat } from "@gadget/api";
import { type Connection, type Model, Schema } from "mongoose";

/** A drone that has missed this many milliseconds of heartbeats shows as offline. Its leases last longer. */
export const SILENCE_MS = 3 * HEARTBEAT_MS;

export interface IDroneRecord extends Omit<IDroneHello, "token" | "protocol"> {
  _id: string;
  user: string;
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
    isOnline: Boolean,
    socketId: String,
    state: String,
    usedSlots: Number,
    lastSeenAt: Date,
  },
  { versionKey: false },
)
  .index({ user: 1, instanceId: 1 }, { unique: true })
  .index({ isOnline: 1, lastSeenAt: 1 });

export function droneModel(connection: Connection): Model<IDroneRecord> {
  return connection.model("Drone", schema, "drones");
}

export function isReachable(drone: IDroneRecord): boolean {
  return drone.isOnline && Date.now() - drone.lastSeenAt.getTime() < SILENCE_MS;
}

export function toDrone(drone: IDroneRecord): IDrone {
  const { _id, name, hostname, platform, version, slots, usedSlots } = drone;
  const isFree = drone.state === "working" && usedSlots < slots;
  const status = isReachable(drone) ? (isFree ? "available" : "busy") : "offline";
  return {
    _id,
    name,
    status,
    hostname,
    platform,
    version,
    slots,
    usedSlots,
    lastSeenAt: drone.lastSeenAt.toISOString(),
  };
}
