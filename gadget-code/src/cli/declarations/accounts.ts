import type { Command } from "commander";
import { EMAIL, JSON_OPTION, lazily, SECRET_HELP } from "./common.ts";

const tokenAction = lazily(() => import("../token-commands.ts"));

export function addUserCommands(program: Command): void {
  const action = lazily(() => import("../user-commands.ts"));
  const user = program.command("user").description("manage accounts");
  user
    .command("add")
    .description("create an account")
    .argument(...EMAIL)
    .argument("[password]", SECRET_HELP)
    .argument("[name]", "the name to show; by default, the start of the email")
    .option(...JSON_OPTION)
    .action(action("addUser"));
  user
    .command("ls")
    .description("list accounts")
    .option(...JSON_OPTION)
    .action(action("listUsers"));
  user
    .command("password")
    .description("set a new password, sign the user out everywhere, and revoke their API tokens")
    .argument(...EMAIL)
    .argument("[password]", SECRET_HELP)
    .action(action("setPassword"));

  const admin = program.command("admin").description("manage admin rights");
  const byEmail = [
    [user, "ban", "sign a user out, stop their turns, and refuse them and their drones", "banUser"],
    [user, "unban", "lift a ban", "unbanUser"],
    [user, "remove", "delete an account with its projects and chat sessions", "removeUser"],
    [admin, "grant", "make a user an admin", "grantAdmin"],
    [admin, "revoke", "take a user's admin rights", "revokeAdmin"],
  ] as const;
  for (const [parent, name, description, actionName] of byEmail) {
    parent
      .command(name)
      .description(description)
      .argument(...EMAIL)
      .action(action(actionName));
  }
}

export function addDroneCommands(program: Command): void {
  const action = lazily(() => import("../drone-commands.ts"));
  const drone = program.command("drone").description("list drones, and let new ones join");
  drone
    .command("ls")
    .description("list every user's drones")
    .option(...JSON_OPTION)
    .action(action("listDrones"));
  drone
    .command("token")
    .description("print a token with which a user's drones join")
    .argument(...EMAIL)
    .option(...JSON_OPTION)
    .action(tokenAction("addDroneToken"));
}

export function addTokenCommands(program: Command): void {
  const token = program.command("token").description("manage API tokens and drone tokens");
  token
    .command("ls")
    .description("list a user's tokens")
    .argument(...EMAIL)
    .option(...JSON_OPTION)
    .action(tokenAction("listTokens"));
  token
    .command("add")
    .description("print a new API token for a user")
    .argument(...EMAIL)
    .argument("<name>", "what it is for")
    .option(...JSON_OPTION)
    .action(tokenAction("addApiToken"));
  token
    .command("revoke")
    .description("revoke a token, and end the connections that use it")
    .argument("<id>", "as token ls shows it")
    .option(...JSON_OPTION)
    .action(tokenAction("revokeToken"));
}

export function addAuditCommand(program: Command): void {
  const action = lazily(() => import("../audit-commands.ts"));
  program
    .command("audit")
    .description("show who signed in, and who changed what")
    .option("--user <email>", "only what this user did, and what was done to their account")
    .option("--since <when>", "only from then on: an age such as 12h or 7d, or a date in UTC")
    .option("--limit <count>", "how many of the newest entries to show", "100")
    .option(...JSON_OPTION)
    .action(action("showAudit"));
}
