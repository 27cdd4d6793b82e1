import type { Command } from "commander";
import { JSON_OPTION, lazily } from "./common.ts";

export function addOperationsCommands(program: Command): void {
  const doctorAction = lazily(() => import("../../operations/doctor/doctor.ts"));
  const backupAction = lazily(() => import("../../operations/backup/backup-commands.ts"));
  program
    .command("doctor")
    .description("check this installation, and say how to mend it")
    .option(...JSON_OPTION)
    .action(doctorAction("runDoctor"));
  program
    .command("backup")
    .description("save the database to one file; the service may be running")
    .argument("<file>", "the file to write")
    .option("--with-secret", "include the secret, which opens the stored keys")
    .action(backupAction("backUpTo"));
  program
    .command("restore")
    .description("fill the database from a backup; the service must be stopped")
    .argument("<file>", "a file that backup wrote")
    .option("--force", "replace a database that is not empty")
    .action(backupAction("restoreFrom"));
}
