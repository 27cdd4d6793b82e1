import { type Command, InvalidArgumentError } from "commander";
import { JSON_OPTION, lazily } from "./common.ts";

const SERVER_OPTION = ["--server <url>", "the service's address", "http://127.0.0.1:3080"] as const;
const PROVIDER_OPTION = ["--provider <provider>", "the provider's id or name"] as const;
const MOST_AT_ONCE = 100;

const TOKEN_HELP = "\nIt signs in with the API token in GADGET_TOKEN.";
const RUN_HELP = `${TOKEN_HELP} What there is only one of need not be named.
Exit status: 0 finished, 1 failed, 3 the project's check still fails, 130 interrupted.`;
const EVAL_HELP = `${TOKEN_HELP} Run the same command again to resume.
Exit status: 0 done, 1 failed or done with errors, 130 interrupted.`;

/** The commands that are clients of the API, and open no database. */
export function addClientCommands(program: Command): void {
  program
    .command("run")
    .description("run one unattended turn, and stream it")
    .argument("[prompt]", 'the prompt; without it, or with "-", standard input')
    .option(...SERVER_OPTION)
    .option("--project <project>", "the project's id or name")
    .option(...PROVIDER_OPTION)
    .option("--model <name>", "the model")
    .option("--mode <mode>", "plan, build, test, ship or dev (default: build, or the chat session's)")
    .option("--session <id>", "continue this chat session")
    .option("--patch <file>", 'write the changes as a patch; "-" is standard output')
    .option("--json", "print the events and the result as JSON lines")
    .addHelpText("after", RUN_HELP)
    .action(lazily(() => import("../../headless/run-command.ts"))("run"));
  program
    .command("eval")
    .description("run a file of tasks with each model, and compare the models")
    .argument("<file>", "the tasks, as JSON lines or a JSON array")
    .option(...SERVER_OPTION)
    .option(...PROVIDER_OPTION)
    .option("--model <name>", "a model, as NAME or PROVIDER/NAME; repeat it for more", collect)
    .option("--concurrency <count>", "how many turns run at once", parseConcurrency, 4)
    .option("--results <file>", "where results are kept (default: beside the tasks, as NAME.results.jsonl)")
    .option("--retry-errors", "run again what ended in an error of the platform or the provider")
    .option("--predictions <folder>", "write SWE-bench's predictions there, a file for each model")
    .option(...JSON_OPTION)
    .addHelpText("after", EVAL_HELP)
    .action(lazily(() => import("../../eval/eval-command.ts"))("evaluate"));
}

function collect(typed: string, earlier: string[] = []): string[] {
  return [...earlier, typed];
}

function parseConcurrency(typed: string): number {
  const count = Number(typed);
  if (Number.isInteger(count) && count >= 1 && count <= MOST_AT_ONCE) return count;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_AT_ONCE}.`);
}
