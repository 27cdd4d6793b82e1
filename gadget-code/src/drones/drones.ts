import { GadgetError, type IDrone, type IDroneHello, type IHeartbeat } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import { type IUserRecord, userModel } from "../accounts/user-model.ts";
import { type FindById, groupedFindById } from "../database/grouped-find.ts";
import { newId } from "../ids.ts";
import { droneModel, type IDroneRecord, isUsableBy, SILENCE_MS, toDrone } from "./drone-model.ts";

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
  readonly #users: Model<IUserRecord>;
  /** Whoever's it is. */
  readonly find: FindById<IDroneRecord>;

  constructor(connection: Connection) {
    this.#drones = droneModel(connection);
    this.find = groupedFindById(this.#drones);
    this.#users = userModel(connection);
  }

  async listAll(): Promise<IDrone[]> {
    return this.#present(await this.#drones.find().lean());
  }

  async listFor(userId: string): Promise<IDrone[]> {
    const drones = await this.#drones.find({ $or: [{ user: userId }, { isShared: true }] }).lean();
    return this.#present(drones.filter((drone) => isUsableBy(drone, userId)));
  }

  ownedBy(userId: string): Promise<IDroneRecord[]> {
    return this.#drones.find({ user: userId }).lean();
  }

  /** The user's own, or one that is shared. */
  async usable(userId: string, droneId: string): Promise<IDroneRecord> {
    const drone = await this.find(droneId);
    if (drone && isUsableBy(drone, userId)) return drone;
    throw new GadgetError("not_found", "That drone is not yours, and is not shared with you. Pick another.");
  }

  async setShared(userId: string, droneId: string, isShared: boolean): Promise<IDrone> {
    const drone = await this.find(droneId);
    if (drone?.user !== userId) throw new GadgetError("not_found", "You have no drone with this id.");
    if (isShared && drone.isolation !== "sandbox") {
      const remedy = drone.isolationProblem || "Restart it without --no-sandbox.";
      throw new GadgetError("conflict", `“${drone.name}” has no sandbox, so it cannot be shared. ${remedy}`);
    }
    await this.#drones.updateOne({ _id: droneId }, { isShared });
    return (await this.#present([{ ...drone, isShared }]))[0] as IDrone;
  }

  /** Returns the id of the drone that lives in this workspace folder. It is online from its first heartbeat. */
  async register(userId: string, hello: IDroneHello): Promise<string> {
    const fresh = {
      _id: newId(),
      ...factsOf(hello),
      isShared: false,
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

  /** Returns the drone, unless it has already connected again. */
  markDisconnected({ droneId, socketId }: IDroneConnection): Promise<IDroneRecord | null> {
    return this.#drones.findOneAndUpdate({ _id: droneId, socketId }, { isOnline: false }, UNJOURNALLED).lean();
  }

  /** Marks the drones whose heartbeats have stopped, and returns them. */
  async markSilent(): Promise<IDroneRecord[]> {
    const isSilent = { isOnline: true, lastSeenAt: { $lt: silenceBegan() } };
    const silent = await this.#drones.find(isSilent).lean();
    if (silent.length > 0) await this.#drones.updateMany(isSilent, { isOnline: false }, UNJOURNALLED);
    return silent;
  }

  async #present(drones: IDroneRecord[]): Promise<IDrone[]> {
    const owners = await this.#users.find({ _id: { $in: drones.map(({ user }) => user) } }, "displayName").lean();
    const names = new Map(owners.map(({ _id, displayName }) => [String(_id), displayName]));
    return drones
      .map((drone) => toDrone(drone, names.get(drone.user) ?? ""))
      .sort((a, b) => a.name.localeCompare(b.name));
  }
}

function silenceBegan(): Date {
  return new Date(Date.now() - SILENCE_MS);
}

function factsOf(hello: IDroneHello): Partial<IDroneRecord> {
  const { bootId, name, hostname, platform, version, slots, isolation, isolationProblem = "" } = hello;
  return { bootId, name, hostname, platform, version, slots, isolation, isolationProblem };
}
