import { homedir } from "node:os";
import { resolve } from "node:path";
import { GadgetError, parseInput } from "@gadget/api";
import envPaths from "env-paths";
import { z } from "zod";

const LOG_LEVELS = ["silent", "error", "warn", "info", "debug"] as const;
const LEASE_RULE = "must be a number of seconds from 2 to 86400";

export interface IConfig {
  home: string;
  mongodbUrl?: string;
  redisUrl?: string;
  secret?: string;
  leaseSeconds: number;
  logLevel: (typeof LOG_LEVELS)[number];
}

const variablesSchema = z.object({
  GADGET_HOME: z.string().optional(),
  GADGET_MONGODB_URL: z
    .string()
    .regex(/^mongodb(\+srv)?:\/\/./, "must look like mongodb://HOST:27017/gadget")
    .optional(),
  GADGET_REDIS_URL: z
    .string()
    .regex(/^rediss?:\/\/./, "must look like redis://HOST:6379")
    .optional(),
  GADGET_SECRET: z.string().min(16, "must be at least 16 characters. Make one with: openssl rand -hex 32").optional(),
  GADGET_LEASE_SECONDS: z.coerce.number(LEASE_RULE).min(2, LEASE_RULE).max(86_400, LEASE_RULE).default(60),
  GADGET_LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`))
    .default("warn"),
});

export function readConfig(env: NodeJS.ProcessEnv): IConfig {
  const given = Object.keys(variablesSchema.shape).map((name) => [name, env[name]?.trim() || undefined]);
  const variables = parseInput(variablesSchema, Object.fromEntries(given));
  if (variables.GADGET_REDIS_URL && !(variables.GADGET_MONGODB_URL && variables.GADGET_SECRET)) {
    throw new GadgetError(
      "invalid",
      "GADGET_REDIS_URL joins several web nodes, which must share a database and a secret. " +
        "Set GADGET_MONGODB_URL and GADGET_SECRET too, or unset GADGET_REDIS_URL.",
    );
  }
  return {
    home: resolveHome(variables.GADGET_HOME),
    mongodbUrl: variables.GADGET_MONGODB_URL,
    redisUrl: variables.GADGET_REDIS_URL,
    secret: variables.GADGET_SECRET,
    leaseSeconds: variables.GADGET_LEASE_SECONDS,
    logLevel: variables.GADGET_LOG_LEVEL,
  };
}

/** No shell expands the `~` of a value in quotes, a unit file or an env file. */
export function resolveHome(typed: string | undefined): string {
  return resolve(typed?.replace(/^~(?=\/|$)/, homedir) ?? envPaths("gadget-code", { suffix: "" }).data);
}
