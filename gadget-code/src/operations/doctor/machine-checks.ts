import dns from "node:dns/promises";
import { existsSync } from "node:fs";
import { access, constants, stat, statfs } from "node:fs/promises";
import { dirname } from "node:path";
import { messageOf } from "@gadget/api";
import { findOnPath } from "@gadget/programs";
import { execa } from "execa";
import { Redis } from "ioredis";
import manifest from "../../../package.json" with { type: "json" };
import { wildcardOf } from "../../deployment/exposure.ts";
import { previewNameOf } from "../../deployment/preview-hosts.ts";
import type { IPreviewDomain } from "../../deployment/settings.ts";
import { quoteForShell } from "../../invocation.ts";
import { fault, type IVerdict, ok, warning } from "./finding.ts";

const OLDEST_NODE = manifest.engines.node.replace(">=", "");
const OLDEST_GIT = "2.32";
/** Below this, MongoDB refuses to build an index. */
const TOO_LITTLE_BYTES = 500e6;
const LITTLE_BYTES = 2e9;
const REDIS_MS = 5000;

function isAtLeast(version: string, oldest: string): boolean {
  return version.localeCompare(oldest, "en", { numeric: true }) >= 0;
}

export function checkNode(): IVerdict {
  const { node } = process.versions;
  return isAtLeast(node, OLDEST_NODE) ? ok(node) : fault(`${node} is too old. Install Node ${OLDEST_NODE} or later.`);
}

/** The service itself runs no git, so its lack is only a warning. */
export async function checkGit(): Promise<IVerdict> {
  const advice = `A drone on this machine needs it: install git ${OLDEST_GIT} or later.`;
  const git = await findOnPath("git");
  if (!git) return warning(`It is not on PATH. ${advice}`);
  const version = /\d[\d.]*/.exec((await execa(git, ["version"], { reject: false })).stdout)?.[0];
  if (!version) return warning(`${git} does not run. ${advice}`);
  return isAtLeast(version, OLDEST_GIT) ? ok(version) : warning(`${version} is too old. ${advice}`);
}

export async function checkHome(home: string): Promise<IVerdict> {
  const nearest = nearestExisting(home);
  const stats = await stat(nearest);
  if (!stats.isDirectory()) return fault(`${nearest} is not a folder. Set GADGET_HOME to one.`);
  try {
    await access(nearest, constants.R_OK | constants.W_OK | constants.X_OK);
  } catch {
    return fault(`You may not write to ${nearest}. Run as the user who owns it, or set GADGET_HOME to another folder.`);
  }
  if (nearest !== home) return ok(`${home} will be made at the first start.`);
  if (stats.mode & 0o022) return warning(`Other users can change ${home}. Run: chmod 700 ${quoteForShell(home)}`);
  return ok(home);
}

export async function checkFreeSpace(home: string): Promise<IVerdict> {
  const { bavail, bsize } = await statfs(nearestExisting(home));
  const bytes = bavail * bsize;
  const free = `${(bytes / 1e9).toFixed(1)} GB free for GADGET_HOME.`;
  if (bytes >= LITTLE_BYTES) return ok(free);
  return (bytes < TOO_LITTLE_BYTES ? fault : warning)(`Only ${free} Free some space, or move it to a larger disk.`);
}

/** Only a warning, since it is the browsers' DNS that counts. */
export async function checkPreviewDomain(domain: IPreviewDomain): Promise<IVerdict> {
  const wildcard = wildcardOf(domain);
  if (!wildcard) return ok("Names under localhost need no DNS.");
  const sample = previewNameOf({ sessionId: "0".repeat(24), port: 3000 }, domain.name);
  return dns.lookup(sample).then(
    ({ address }) => ok(`${wildcard} is at ${address}.`),
    () => warning(`${sample} has no address. Add a DNS record for ${wildcard} that points at the service.`),
  );
}

export async function checkRedis(url: string): Promise<IVerdict> {
  const limits = { connectTimeout: REDIS_MS, commandTimeout: REDIS_MS, retryStrategy: () => null };
  const redis = new Redis(url, { lazyConnect: true, ...limits });
  let cause: unknown;
  redis.on("error", (error) => {
    cause ??= error;
  });
  try {
    await redis.connect();
    await redis.ping();
    return ok("It answers.");
  } catch (error) {
    const reason = messageOf(cause ?? error) || "connection refused";
    return fault(`It cannot be reached (${reason}). Start it, or correct GADGET_REDIS_URL.`);
  } finally {
    redis.disconnect();
  }
}

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}
