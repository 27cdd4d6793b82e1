import { setTimeout as sleep } from "node:timers/promises";
import { GadgetError, messageOf } from "@gadget/api";
import mongoose, { type Connection, type mongo } from "mongoose";
import type { Logger } from "pino";
import type { IConfig } from "../config.ts";
import { useEmbeddedServer } from "./embedded-server.ts";
import { MIGRATIONS, migrate } from "./migrations.ts";
import { newAppName } from "./other-users.ts";
import { refuseUnfinishedRestore } from "./restore-mark.ts";

const CLOSE_MS = 2000;
const DATABASE_NAME = /^[^/]+\/\/[^/]+\/([^?]+)/;
const DEFAULT_NAME = "gadget";

export interface IDatabase {
  connection: Connection;
  close(): Promise<void>;
}

export interface IDatabaseOptions {
  onProgress: (message: string) => void;
  logger: Logger;
}

/** Ready for use: whole, and in the newest format. Each model makes its collection and indexes. */
export async function openDatabase(config: IConfig, options: IDatabaseOptions): Promise<IDatabase> {
  const database = await reachDatabase(config, options);
  try {
    await refuseUnfinishedRestore(database.connection);
    await migrate(database.connection, MIGRATIONS, options.onProgress);
    database.connection.set("autoCreate", true);
    database.connection.set("autoIndex", true);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

/** Connects to the data as it is, and writes nothing to it. */
export async function reachDatabase(config: IConfig, options: IDatabaseOptions): Promise<IDatabase> {
  const server = config.mongodbUrl
    ? { url: config.mongodbUrl, release: async (): Promise<void> => {} }
    : await useEmbeddedServer(config.home, options);
  const connection = mongoose.createConnection();

  async function close(): Promise<void> {
    // Closing waits for the server's answers, which a dead or frozen one never gives.
    await Promise.race([connection.destroy().catch(() => {}), sleep(CLOSE_MS, undefined, { ref: false })]);
    await server.release();
  }

  try {
    await connect(connection, server.url, !config.mongodbUrl);
    return { connection, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** The driver's own handle, which maps no types. */
export function dbOf(connection: Connection): mongo.Db {
  return connection.getClient().db(connection.name);
}

/** Unique indexes are what keeps racing writers apart, so nothing may be served before they exist. */
export async function ensureIndexes(connection: Connection): Promise<void> {
  await Promise.all(Object.values(connection.models).map((model) => model.init()));
}

async function connect(connection: Connection, url: string, isEmbedded: boolean): Promise<void> {
  const name = DATABASE_NAME.exec(url)?.[1];
  const open = (w: 1 | "majority"): Promise<Connection> =>
    connection.openUri(url, {
      ...(!name && { dbName: DEFAULT_NAME }),
      appName: newAppName(name ?? DEFAULT_NAME),
      // Each connection costs a handshake and a thread, and on one machine more of them bring no speed.
      ...(isEmbedded && { maxPoolSize: 8 }),
      autoCreate: false,
      autoIndex: false,
      writeConcern: { w, journal: true },
      serverSelectionTimeoutMS: 5000,
      // The driver's own wait looks for the server twice a second. Mongoose's buffer would wait for a heartbeat.
      bufferCommands: false,
    });
  try {
    // A standalone MongoDB 8 acknowledges a "majority" write before it is in the journal, and a crash then loses it.
    await open(1);
    const { setName, msg } = await dbOf(connection).command({ hello: 1 });
    if (setName !== undefined || msg === "isdbgrid") {
      await connection.close();
      await open("majority");
    }
  } catch (cause) {
    const reason = messageOf(cause)
      .replace(/\/\/\S*@/g, "//")
      .replace(/\.$/, "");
    const nextStep = isEmbedded ? "Try again." : "Check that it is running, and GADGET_MONGODB_URL.";
    throw new GadgetError("unavailable", `Cannot connect to MongoDB (${reason}). ${nextStep}`, { cause });
  }
}
