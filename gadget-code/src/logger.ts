import pino, { type Logger } from "pino";
import type { IConfig } from "./config.ts";

/** Writes JSON lines to standard error, which leaves standard output to a command's result. */
export function createLogger(config: IConfig): Logger {
  return pino({ level: config.logLevel, base: undefined, timestamp: pino.stdTimeFunctions.isoTime }, process.stderr);
}
