import { setTimeout as sleep } from "node:timers/promises";
import { GadgetError, messageOf } from "@gadget/api";
import mongoose, { type Connection } from "mongoose";
import type { Logger } from "pino";
import type { IConfig } from "../config.ts";
import { useEmbeddedServer } from "./embedded-server.ts";
import { MIGRATIONS, migrate } from "./migrations.ts";

const CLOSE_MS = 2000;
const NAMES_A_DATABASE = /^[^/]+\/\/[^/]+\/[^?]/;

export interface IDatabase {
  connection: Connection;
  close(): Promise<void>;
}

export interface IDatabaseOptions {
  onProgress: (message: string) => void;
  logger: Logger;
}

export async function openDatabase(config: IConfig, options: IDatabaseOptions): Promise<IDatabase> {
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
    await connect(
      connection,
      server.url,
      config.mongodbUrl ? "Check that it is running, and GADGET_MONGODB_URL." : "Try again.",
    );
    await migrate(connection, MIGRATIONS, options.onProgress);
    return { connection, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Unique indexes are what keeps racing writers apart, so nothing may be served before they exist. */
export async function ensureIndexes(connection: Connection): Promise<void> {
  await Promise.all(Object.values(connection.models).map((model) => model.init()));
}

async function connect(connection: Connection, url: string, nextStep: string): Promise<void> {
  try {
    await connection.openUri(url, {
      ...(!NAMES_A_DATABASE.test(url) && { dbName: "gadget" }),
      writeConcern: { w: "majority", journal: true },
      serverSelectionTimeoutMS: 5000,
      // The driver's own wait looks for the server twice a second. Mongoose's buffer would wait for a heartbeat.
      bufferCommands: false,
    });
  } catch (cause) {
    const reason = messageOf(cause)
      .replace(/\/\/\S*@/g, "//")
      .replace(/\.$/, "");
    throw new GadgetError("unavailable", `Cannot connect to MongoDB (${reason}). ${nextStep}`, { cause });
  }
}
