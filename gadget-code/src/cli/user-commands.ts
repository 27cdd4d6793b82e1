import { type IUser, newUserSchema, parseInput } from "@gadget/api";
import { unlinkUser } from "../channels/unlink-user.ts";
import { removeUserData } from "../housekeeping/remove-user-data.ts";
import { cliCommand } from "../invocation.ts";
import type { IServices } from "../services.ts";
import { stopTurnsOf } from "../turns/stop-turns-of.ts";
import { audited } from "./audited.ts";
import { type IOutputOptions, printJson, printLine, printTable } from "./output.ts";
import { readSecret } from "./read-secret.ts";
import { withServices } from "./services.ts";

export async function addUser(
  typedEmail: string,
  typedPassword: string | undefined,
  name: string | undefined,
  { json }: IOutputOptions,
): Promise<void> {
  const { email } = parseInput(newUserSchema.pick({ email: true }), { email: typedEmail });
  const password = await readSecret("password", typedPassword);
  const newUser = parseInput(newUserSchema, { email, password, displayName: name ?? email.split("@")[0] });
  await withServices(async ({ accounts, audit }) => {
    const user = await audited(audit, { action: "user add", resource: email }, () => accounts.addUser(newUser));
    if (json) printJson(user);
    else printLine(`Added ${user.displayName} <${user.email}>.`);
  });
}

export function listUsers({ json }: IOutputOptions): Promise<void> {
  return withServices(async ({ accounts }) => {
    const users = await accounts.listUsers();
    if (json) return printJson(users);
    if (!users.length) return printLine(`No users yet. Add one with: ${cliCommand()} user add EMAIL`);
    printTable(users, {
      EMAIL: (user) => user.email,
      NAME: (user) => user.displayName,
      ROLE: (user) => (user.isAdmin ? "admin" : "user"),
      STATUS: (user) => (user.isBanned ? "banned" : "active"),
      CREATED: (user) => user.createdAt.slice(0, 10),
    });
  });
}

export function setPassword(email: string, typedPassword: string | undefined): Promise<void> {
  const outcome = "has a new password. Their sign-ins, API tokens and channel links are revoked, and their drones stay";
  return changeUser("user password", email, outcome, async ({ accounts, connection, signInAttempts }, user) => {
    await accounts.setPassword(user._id, await readSecret("password", typedPassword));
    await unlinkUser(connection, user._id);
    await signInAttempts.forgive(user.email);
  });
}

export function banUser(email: string): Promise<void> {
  return changeUser("user ban", email, "is banned", ban);
}

export function unbanUser(email: string): Promise<void> {
  return changeUser("user unban", email, "can sign in again", ({ accounts }, user) =>
    accounts.setBanned(user._id, false),
  );
}

export function grantAdmin(email: string): Promise<void> {
  return changeUser("admin grant", email, "is an admin", ({ accounts }, user) => accounts.setAdmin(user._id, true));
}

export function revokeAdmin(email: string): Promise<void> {
  return changeUser("admin revoke", email, "is not an admin", ({ accounts }, user) =>
    accounts.setAdmin(user._id, false),
  );
}

export function removeUser(email: string): Promise<void> {
  const outcome = "is removed, with their projects and chat sessions";
  return changeUser("user remove", email, outcome, async (services, user) => {
    // The ban stops new data. The account goes last, so that a removal that was cut short can be run again.
    await ban(services, user);
    await removeUserData(services.connection, user._id);
    await services.accounts.removeUser(user._id);
  });
}

async function ban({ accounts, connection }: IServices, user: IUser): Promise<void> {
  await accounts.setBanned(user._id, true);
  await stopTurnsOf(connection, user._id);
}

function changeUser(
  action: string,
  email: string,
  outcome: string,
  change: (services: IServices, user: IUser) => Promise<void>,
): Promise<void> {
  return withServices(async (services) => {
    const user = await services.accounts.findByEmail(email);
    await audited(services.audit, { action, resource: user.email }, () => change(services, user));
    printLine(`${user.email} ${outcome}.`);
  });
}
