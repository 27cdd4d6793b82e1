import { once } from "node:events";
import { stat } from "node:fs/promises";
import { GadgetError, type IAiProvider, type IDrone } from "@gadget/api";
import type { Connection } from "mongoose";
import { userModel } from "../../accounts/user-model.ts";
import { adviceOn } from "../../channels/advice.ts";
import { listChannelStatuses, titleOf } from "../../channels/channel-model.ts";
import type { IConfig } from "../../config.ts";
import { dbOf } from "../../database/database.ts";
import { NEWEST_FORMAT, readFormat } from "../../database/migrations.ts";
import { refuseUnfinishedRestore } from "../../database/restore-mark.ts";
import { Drones } from "../../drones/drones.ts";
import { cliCommand, quoteForShell } from "../../invocation.ts";
import { probeModels } from "../../providers/probe.ts";
import { commandOn, Providers } from "../../providers/providers.ts";
import { findSecret, secretPathOf, secretsFrom } from "../../secrets.ts";
import { findUnreadableKeys, HOW_TO_REENTER } from "../stored-keys.ts";
import { examine, fault, type IFinding, type IVerdict, ok, warning } from "./finding.ts";

const PROVIDER_SECONDS = 10;

/** `isReadable`: the data is in the format that the other checks know. */
export async function checkDatabase(connection: Connection): Promise<IVerdict & { isReadable: boolean }> {
  await refuseUnfinishedRestore(connection);
  const [format, { version }] = await Promise.all([readFormat(connection), dbOf(connection).admin().buildInfo()]);
  const message = !format
    ? "The database is empty, and will be set up at the first start."
    : format.version < NEWEST_FORMAT
      ? `The data is in format ${format.version}, which the next start upgrades. Take a backup first.`
      : `The data is in format ${format.version}.`;
  const verdict = format && format.version < NEWEST_FORMAT ? warning : ok;
  return { ...verdict(`Version ${version}. ${message}`), isReadable: format?.version === NEWEST_FORMAT };
}

/** Without a connection, the secret is only looked at. */
export async function checkSecret(config: IConfig, connection: Connection | undefined): Promise<IVerdict> {
  const secret = await findSecret(config);
  const path = secretPathOf(config.home);
  const source = config.secret ? "GADGET_SECRET" : path;
  const unreadable = connection ? await findUnreadableKeys(connection, secret) : [];
  if (unreadable.length > 0) {
    const problem = secret ? `${source} does not decrypt` : `${path} is missing, so nothing decrypts`;
    return fault(`${problem} ${unreadable.join(", ")}. Put the earlier secret back, or ${HOW_TO_REENTER}.`);
  }
  if (!secret) return ok("One will be made at the first start.");
  if (!config.secret && (await stat(path)).mode & 0o077) {
    return warning(`${path} is not private to you. Run: chmod 600 ${quoteForShell(path)}`);
  }
  return ok(connection ? `${source} decrypts every stored key.` : `It is in ${source}.`);
}

export async function checkUsers(connection: Connection): Promise<IVerdict> {
  const users = userModel(connection);
  const [all, admins] = await Promise.all([
    users.countDocuments(),
    users.countDocuments({ isAdmin: true, isBanned: false }),
  ]);
  if (all === 0) return warning("There are none. Start the service, and open the setup link that it prints.");
  if (admins === 0) return warning(`${all}, and no admin. Run: ${cliCommand()} admin grant EMAIL`);
  return ok(`${all}, of whom ${admins} ${admins === 1 ? "is an admin" : "are admins"}.`);
}

export async function checkProviders(config: IConfig, connection: Connection): Promise<IFinding[]> {
  // With no usable secret, those that need no key can still be tried.
  const providers = new Providers(connection, secretsFrom((await findSecret(config).catch(() => undefined)) ?? ""));
  const enabled = (await providers.list()).filter((provider) => provider.enabled);
  if (enabled.length === 0) {
    const message = `None is enabled. Add one with: ${cliCommand()} provider add NAME TYPE URL`;
    return [{ check: "Providers", ...warning(message) }];
  }
  const reachable = enabled.filter(({ drone }) => !drone);
  return Promise.all(reachable.map((one) => examine(`Provider ${one.name}`, () => checkProvider(providers, one))));
}

async function checkProvider(providers: Providers, provider: IAiProvider): Promise<IVerdict> {
  const listing = probeModels(await providers.connectionOf(provider._id));
  const models = await Promise.race([
    listing,
    once(AbortSignal.timeout(PROVIDER_SECONDS * 1000), "abort").then(() => null),
  ]);
  if (!models) {
    const message = `${provider.baseUrl} did not list its models in ${PROVIDER_SECONDS} s. Check that it is running.`;
    throw new GadgetError("upstream_failed", message);
  }
  const probe = commandOn(provider, "probe");
  if (models.length === 0) return warning(`It answers, but has no models. Give it one, then run: ${probe}`);
  const gone = provider.models.find(({ id }) => !models.some((model) => model.id === id));
  if (gone) return warning(`It no longer has ${gone.id}. Run: ${probe}`);
  return ok(`It answers, with ${models.length} ${models.length === 1 ? "model" : "models"}.`);
}

export async function checkChannels(connection: Connection): Promise<IFinding[]> {
  const verdicts = { connected: ok, waiting: ok, failing: warning, stopped: fault };
  return (await listChannelStatuses(connection)).map((channel) => ({
    check: `Channel ${titleOf(channel)}`,
    ...verdicts[channel.state](adviceOn(channel)),
  }));
}

export async function checkDrones(connection: Connection): Promise<IFinding[]> {
  const drones = await new Drones(connection).listAll();
  if (drones.length === 0) return [{ check: "Drones", ...warning("None has joined. Use “Add a drone” in the IDE.") }];
  return drones.map((drone) => ({ check: `Drone ${drone.name}`, ...checkDrone(drone) }));
}

function checkDrone({ status, isolation, isolationProblem, lastSeenAt, hostname }: IDrone): IVerdict {
  const state = status === "offline" ? `Offline since ${lastSeenAt}: start it on ${hostname}.` : `It is ${status}.`;
  const containment = {
    sandbox: "Commands run in a sandbox.",
    trusted: "Its owner trusts it to run commands with no sandbox.",
    none: `It has no sandbox, so every command asks. ${isolationProblem ?? ""}`.trim(),
  }[isolation];
  return (status === "offline" || isolation === "none" ? warning : ok)(`${state} ${containment}`);
}
