import { constants } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { readConfig } from "../config.ts";
import { ensureIndexes, openDatabase } from "../database/database.ts";
import { createLogger } from "../logger.ts";
import { loadSecrets } from "../secrets.ts";
import { createServices, type IServices } from "../services.ts";
import { printProgress } from "./output.ts";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** Long enough for a mongod that is starting to be stopped again, and too short to sit through its download. */
const OPENING_GRACE_MS = 3000;

/** Runs a command's work with the database open. A signal abandons the work, and the database is still closed. */
export function withServices(work: (services: IServices) => Promise<void>): Promise<void> {
  return withServicesUntilStopped((services, stopped) => Promise.race([work(services), stopped.then(failBySignal)]));
}

/** As `withServices`, for work that winds itself down once `stopped` resolves. */
export async function withServicesUntilStopped(
  work: (services: IServices, stopped: Promise<NodeJS.Signals>) => Promise<void>,
): Promise<void> {
  const config = readConfig(process.env);
  const logger = createLogger(config);
  // The listeners stay: npx and pnpm each pass Ctrl-C on, so one key press can arrive several times.
  const stopped = new Promise<NodeJS.Signals>((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, resolve);
  });
  // A terminal leaves its cursor after the "^C".
  stopped.then((signal) => signal === "SIGINT" && process.stderr.isTTY && console.error());
  const secrets = await loadSecrets(config);
  const database = await Promise.race([
    openDatabase(config, { onProgress: printProgress, logger }),
    stopped.then((signal) => sleep(OPENING_GRACE_MS, signal)),
  ]);
  if (typeof database === "string") return failBySignal(database);
  try {
    const { connection } = database;
    const services = createServices({ config, logger, secrets, connection });
    await ensureIndexes(connection);
    await work(services, stopped);
  } finally {
    await database.close();
  }
}

function failBySignal(signal: NodeJS.Signals): void {
  process.exitCode = 128 + constants.signals[signal];
}
