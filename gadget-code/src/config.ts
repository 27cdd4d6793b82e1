import { homedir } from "node:os";
import { resolve } from "node:path";
import { GadgetError, type ITurnBudget, parseInput } from "@gadget/api";
import envPaths from "env-paths";
import { z } from "zod";
import {
  allowedHostsSchema,
  type IPreviewDomain,
  previewDomainSchema,
  publicUrlSchema,
} from "./deployment/settings.ts";

const LOG_LEVELS = ["silent", "error", "warn", "info", "debug"] as const;
const LEASE_RULE = "must be a number of seconds from 2 to 86400";

export interface ILimits {
  promptCharacters: number;
  uploadBytes: number;
  turnBudget: ITurnBudget;
  /** For one run of a project's check. */
  checkSeconds: number;
  /** This and the next are for each user. */
  openTurns: number;
  requestsPerSecond: number;
  /** Wrong passwords for one account, from one address, in 15 minutes. */
  signInAttempts: number;
}

export interface IConfig {
  limits: ILimits;
  home: string;
  mongodbUrl?: string;
  redisUrl?: string;
  secret?: string;
  /** With no trailing slash. */
  publicUrl?: string;
  allowedHosts: string[];
  previewDomain?: IPreviewDomain;
  sslDir?: string;
  leaseSeconds: number;
  makesTitles: boolean;
  logLevel: (typeof LOG_LEVELS)[number];
}

function limit(usual: number, most: number): z.ZodType<number> {
  const rule = `must be a whole number from 1 to ${most}`;
  return z.coerce.number(rule).int(rule).min(1, rule).max(most, rule).default(usual);
}

const variablesSchema = z.object({
  GADGET_MAX_PROMPT_CHARACTERS: limit(200_000, 2_000_000),
  GADGET_MAX_UPLOAD_MB: limit(50, 500),
  GADGET_MAX_TURN_STEPS: limit(1000, 100_000),
  GADGET_MAX_TURN_TOKENS: limit(50_000_000, 10_000_000_000),
  GADGET_MAX_TURN_MINUTES: limit(480, 100_000),
  GADGET_MAX_CHECK_SECONDS: limit(1800, 86_400),
  GADGET_MAX_OPEN_TURNS: limit(500, 100_000),
  GADGET_MAX_REQUESTS_PER_SECOND: limit(1000, 1_000_000),
  GADGET_MAX_SIGN_IN_ATTEMPTS: limit(10, 1_000_000),
  GADGET_HOME: z.string().optional(),
  GADGET_PUBLIC_URL: publicUrlSchema.optional(),
  GADGET_ALLOWED_HOSTS: allowedHostsSchema.default([]),
  GADGET_PREVIEW_DOMAIN: previewDomainSchema.optional(),
  GADGET_SSL_DIR: z.string().transform(resolvePath).optional(),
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
  GADGET_AUTO_TITLES: z.stringbool("must be on or off").default(true),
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
    limits: {
      promptCharacters: variables.GADGET_MAX_PROMPT_CHARACTERS,
      uploadBytes: variables.GADGET_MAX_UPLOAD_MB * 1024 * 1024,
      turnBudget: {
        steps: variables.GADGET_MAX_TURN_STEPS,
        tokens: variables.GADGET_MAX_TURN_TOKENS,
        minutes: variables.GADGET_MAX_TURN_MINUTES,
      },
      checkSeconds: variables.GADGET_MAX_CHECK_SECONDS,
      openTurns: variables.GADGET_MAX_OPEN_TURNS,
      requestsPerSecond: variables.GADGET_MAX_REQUESTS_PER_SECOND,
      signInAttempts: variables.GADGET_MAX_SIGN_IN_ATTEMPTS,
    },
    home: resolveHome(variables.GADGET_HOME),
    mongodbUrl: variables.GADGET_MONGODB_URL,
    redisUrl: variables.GADGET_REDIS_URL,
    secret: variables.GADGET_SECRET,
    publicUrl: variables.GADGET_PUBLIC_URL,
    allowedHosts: variables.GADGET_ALLOWED_HOSTS,
    previewDomain: variables.GADGET_PREVIEW_DOMAIN,
    sslDir: variables.GADGET_SSL_DIR,
    leaseSeconds: variables.GADGET_LEASE_SECONDS,
    makesTitles: variables.GADGET_AUTO_TITLES,
    logLevel: variables.GADGET_LOG_LEVEL,
  };
}

export function resolveHome(typed: string | undefined): string {
  return resolvePath(typed ?? envPaths("gadget-code", { suffix: "" }).data);
}

/** No shell expands the `~` of a value in quotes, a unit file or an env file. */
function resolvePath(typed: string): string {
  return resolve(typed.replace(/^~(?=\/|$)/, homedir));
}
