// Declares the commands. Their code is imported only when one runs, so that --help and --version are instant.
import { Command } from "commander";
import { VERSION } from "../version.ts";
import { addAuditCommand, addDroneCommands, addTokenCommands, addUserCommands } from "./declarations/accounts.ts";
import { addBudgetCommands } from "./declarations/budgets.ts";
import { addChannelCommands } from "./declarations/channels.ts";
import { addClientCommands } from "./declarations/clients.ts";
import { addOperationsCommands } from "./declarations/operations.ts";
import { addProviderCommands } from "./declarations/providers.ts";
import { addServiceCommands } from "./declarations/service.ts";

export function createProgram(): Command {
  const program = new Command("gadget-code")
    .description("Runs and administers the Gadget Code web service, and gives it work.")
    .version(VERSION)
    .configureOutput({ outputError: (text, write) => write(`${text.trim().replaceAll("\n", " ")} (see --help)\n`) });
  addServiceCommands(program);
  addClientCommands(program);
  addUserCommands(program);
  addBudgetCommands(program);
  addProviderCommands(program);
  addChannelCommands(program);
  addDroneCommands(program);
  addTokenCommands(program);
  addAuditCommand(program);
  addOperationsCommands(program);
  return program;
}
