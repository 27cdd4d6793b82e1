import type { Connection } from "mongoose";
import { explainError } from "../../cli/explain-error.ts";
import { type IOutputOptions, printJson, printTable } from "../../cli/output.ts";
import { type IConfig, readConfig, resolveHome } from "../../config.ts";
import { hasEmbeddedData } from "../../database/mongod-files.ts";
import { previewDomainSchema } from "../../deployment/settings.ts";
import { withDatabase } from "../with-database.ts";
import { checkChannels, checkDatabase, checkDrones, checkProviders, checkSecret, checkUsers } from "./data-checks.ts";
import { examine, fault, type IFinding, type IVerdict, ok, skipped } from "./finding.ts";
import { checkFreeSpace, checkGit, checkHome, checkNode, checkPreviewDomain, checkRedis } from "./machine-checks.ts";

const DATA_CHECKS = ["Users", "Providers", "Drones"];

export async function runDoctor({ json }: IOutputOptions): Promise<void> {
  const findings = await diagnose(process.env);
  const isHealthy = findings.every(({ status }) => status !== "fault");
  if (json) printJson({ ok: isHealthy, checks: findings });
  else printTable(findings, { STATUS: (f) => f.status, CHECK: (f) => f.check, FINDING: (f) => f.message });
  if (!isHealthy) process.exitCode = 1;
}

async function diagnose(env: NodeJS.ProcessEnv): Promise<IFinding[]> {
  const home = resolveHome(env.GADGET_HOME?.trim() || undefined);
  const config = storageConfigOf(env);
  const redisUrl = config?.redisUrl;
  const previewDomain = previewDomainSchema.safeParse(env.GADGET_PREVIEW_DOMAIN?.trim()).data;
  const unconfigured = ["MongoDB", "Secret", ...DATA_CHECKS].map((check) => ({
    check,
    ...skipped("Correct the configuration first."),
  }));
  const findings = await Promise.all([
    examine("Node", checkNode),
    examine("git", checkGit),
    examine("Configuration", () => readConfig(env) && ok("Every setting is valid.")),
    examine("GADGET_HOME", () => checkHome(home)),
    examine("Disk", () => checkFreeSpace(home)),
    redisUrl ? examine("Redis", () => checkRedis(redisUrl)) : [],
    previewDomain ? examine("Previews", () => checkPreviewDomain(previewDomain)) : [],
    config ? diagnoseStorage(config) : unconfigured,
  ]);
  return findings.flat();
}

/** Only the settings that say where the data is, so that a mistake in another one hides nothing. */
function storageConfigOf(env: NodeJS.ProcessEnv): IConfig | undefined {
  const { GADGET_HOME, GADGET_MONGODB_URL, GADGET_REDIS_URL, GADGET_SECRET } = env;
  for (const redis of [{ GADGET_REDIS_URL }, {}]) {
    try {
      return readConfig({ GADGET_HOME, GADGET_MONGODB_URL, GADGET_SECRET, ...redis });
    } catch {
      // The configuration's own check reports it.
    }
  }
  return undefined;
}

async function diagnoseStorage(config: IConfig): Promise<IFinding[]> {
  try {
    if (!config.mongodbUrl && !(await hasEmbeddedData(config.home))) {
      return await withoutData(config, ok("There is no database yet. The first start makes one."));
    }
    return await withDatabase(config, async (connection) => {
      const { isReadable, ...database } = await checkDatabase(connection);
      return isReadable ? withData(config, database, connection) : withoutData(config, database);
    });
  } catch (error) {
    return withoutData(config, fault(explainError(error)));
  }
}

async function withoutData(config: IConfig, database: IVerdict): Promise<IFinding[]> {
  return [
    { check: "MongoDB", ...database },
    await examine("Secret", () => checkSecret(config, undefined)),
    ...DATA_CHECKS.map((check) => ({ check, ...skipped("This needs the database.") })),
  ];
}

async function withData(config: IConfig, database: IVerdict, connection: Connection): Promise<IFinding[]> {
  const failed =
    (check: string) =>
    (error: unknown): IFinding => ({ check, ...fault(explainError(error)) });
  const findings = await Promise.all([
    examine("Secret", () => checkSecret(config, connection)),
    examine("Users", () => checkUsers(connection)),
    checkProviders(config, connection).catch(failed("Providers")),
    checkChannels(connection).catch(failed("Channels")),
    checkDrones(connection).catch(failed("Drones")),
  ]);
  return [{ check: "MongoDB", ...database }, ...findings.flat()];
}
