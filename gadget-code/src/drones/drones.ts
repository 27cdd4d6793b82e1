import { GadgetError, type IDrone, type IDroneHello, type IHeartbeat } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import { newId } from "../ids.ts";
import { droneModel, type IDroneRecord, SILENCE_MS, toDrone } from "./drone-model.ts";

/** Heartbeats are not worth a disk sync: the next one says the same. */
const UNJOURNALLED = { writeConcern: { w: 1, journal: false } } as const;

export interface IDroneConnection {
  droneId: string;
  userId: string;
  socketId: string;
  hello: IDroneHello;
}

/** The register of drones, and whether each is alive. */
export class Drones {
  readonly #drones: Model<IDroneRecord>;

  constructor(connection: Connection) {
    this.#drones = droneModel(connection);
  }

  async listAll(): Promise<(IDrone & { user: string })[]> {
    const drones = await this.#drones.find().sort({ user: 1 }).lean();
    return drones.map((drone) => ({ ...toDrone(drone), user: drone.user }));
  }

  async ownedBy(userId: string): Promise<IDroneRecord[]> {
    const drones = await this.#drones.find({ user: userId }).lean();
    return drones.sort((a, b) => a.name.localeCompare(b.name));
  }

  async own(userId: string, droneId: string): Promise<IDroneRecord> {
    const drone = await this.#drones.findOne({ _id: droneId, user: userId }).lean();
    if (!drone)
      throw new GadgetError("not_found", "You have no drone with this id. Pick one from your list of drones.");
    return drone;
  }

  /** Returns the id of the drone that lives in this workspace folder. It is online from its first heartbeat. */
  async register(userId: string, hello: IDroneHello): Promise<string> {
    const fresh = {
      _id: newId(),
      ...factsOf(hello),
      isOnline: false,
      state: "working",
      usedSlots: 0,
      lastSeenAt: new Date(),
    };
    const drone = await this.#drones
      .findOneAndUpdate(
        { user: userId, instanceId: hello.instanceId },
        { $setOnInsert: fresh },
        { upsert: true, returnDocument: "after" },
      )
      .lean()
      .orFail();
    return drone._id;
  }

  /** Records a heartbeat, and returns the drone as it was before. */
  async beat({ droneId, socketId, hello }: IDroneConnection, state: IHeartbeat["state"]): Promise<IDroneRecord> {
    const isVacant = [{ isOnline: false }, { lastSeenAt: { $lt: silenceBegan() } }];
    const before = await this.#drones
      .findOneAndUpdate(
        { _id: droneId, $or: [{ bootId: hello.bootId }, ...isVacant] },
        { ...factsOf(hello), socketId, state, isOnline: state !== "left", lastSeenAt: new Date() },
        UNJOURNALLED,
      )
      .lean();
    if (before) return before;
    throw new GadgetError(
      "conflict",
      "Another running drone has this one's identity. If the workspace folder is a copy, use a new --workspace.",
    );
  }

  async setUsedSlots(droneId: string, usedSlots: number): Promise<void> {
    await this.#drones.updateOne({ _id: droneId }, { usedSlots }, UNJOURNALLED);
  }

  async markDisconnected({ droneId, socketId }: IDroneConnection): Promise<void> {
    await this.#drones.updateOne({ _id: droneId, socketId }, { isOnline: false }, UNJOURNALLED);
  }

  /** Marks the drones whose heartbeats have stopped, and returns their owners. */
  async markSilent(): Promise<string[]> {
    const isSilent = { isOnline: true, lastSeenAt: { $lt: silenceBegan() } };
    const owners = await this.#drones.distinct("user", isSilent);
    if (owners.length > 0) await this.#drones.updateMany(isSilent, { isOnline: false }, UNJOURNALLED);
    return owners;
  }
}

function silenceBegan(): Date {
  return new Date(Date.now() - SILENCE_MS);
}

function factsOf({ bootId, name, hostname, platform, version, slots }: IDroneHello): Partial<IDroneRecord> {
  return { bootId, name, hostname, platform, version, slots };
}
