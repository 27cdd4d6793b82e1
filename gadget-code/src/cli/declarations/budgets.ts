import type { Command } from "commander";
import { EMAIL, JSON_OPTION, lazily } from "./common.ts";

export function addBudgetCommands(program: Command): void {
  const action = lazily(() => import("../budget-commands.ts"));
  const budget = program.command("budget").description("limit what each user spends on models in a month");
  const about = (name: string, description: string): Command =>
    budget
      .command(name)
      .description(description)
      .argument(...EMAIL);
  about("set", "set either limit or both; the value none removes one")
    .option("--dollars <n>", "dollars a month, for models that have a price")
    .option("--tokens <n>", "tokens a month, input and output together")
    .option(...JSON_OPTION)
    .action(action("setBudget"));
  about("show", "show a user's budget, and how much of it is used")
    .option(...JSON_OPTION)
    .action(action("showBudget"));
  budget
    .command("ls")
    .description("list the users who have a budget")
    .option(...JSON_OPTION)
    .action(action("listBudgets"));
  about("remove", "remove both limits").action(action("removeBudget"));
}
