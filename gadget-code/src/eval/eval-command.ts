import { mkdir } from "node:fs/promises";
import { countOf, GadgetError } from "@gadget/api";
import { chooseModel, type IChosenModel } from "../headless/choices.ts";
import { INTERRUPTED_STATUS, whenInterrupted } from "../headless/interruption.ts";
import { onDisk } from "../headless/local-files.ts";
import { Service } from "../headless/service.ts";
import { plainJson, say } from "../headless/terminal.ts";
import { keyOf } from "./attempt.ts";
import { writePredictions } from "./predictions.ts";
import { type IModelResults, printReport, REPORT_VERSION, reportOn } from "./report.ts";
import { ResultsFile } from "./results-file.ts";
import { type IPace, runAttempts } from "./run-attempts.ts";
import { type ITask, readTasks } from "./tasks.ts";

interface IEvalFlags extends IPace {
  server: string;
  provider?: string;
  model?: string[];
  results?: string;
  predictions?: string;
  json?: boolean;
}

export async function evaluate(file: string, flags: IEvalFlags): Promise<void> {
  const { predictions } = flags;
  const tasks = await readTasks(file, { allowsUnchecked: predictions !== undefined });
  const service = await Service.connect(flags.server);
  refuseLongPrompts(tasks, file, service);
  const models = await chooseModels(service, flags);
  if (predictions !== undefined) await onDisk(`make ${predictions}`, () => mkdir(predictions, { recursive: true }));

  await ResultsFile.use(flags.results ?? `${file.replace(/\.(?:nd)?jsonl?$/i, "")}.results.jsonl`, async (results) => {
    const attempts = tasks.flatMap((task) => models.map((model) => ({ task, model })));
    const running = runAttempts(attempts, service, results, flags).then(() => true);
    if (await Promise.race([running, whenInterrupted()])) return present(collect(tasks, models, results), flags);
    process.exitCode = INTERRUPTED_STATUS;
    say("Interrupted. The turns under way go on, and no more start. Run the same command to resume.");
  });
}

function refuseLongPrompts(tasks: ITask[], file: string, { facts }: Service): void {
  const long = tasks.find(({ prompt }) => prompt.length > facts.promptCharacters);
  if (!long) return;
  const problem = `prompt: is over the service's limit of ${countOf(facts.promptCharacters, "character")}`;
  throw new GadgetError("too_large", `${file}, line ${long.line}: ${problem}. Shorten it.`);
}

async function chooseModels(service: Service, { provider, model }: IEvalFlags): Promise<IChosenModel[]> {
  const { items } = await service.call((api) => api.listProviders());
  const chosen = (model ?? [undefined]).map((name) => chooseModel(items, { provider, model: name }));
  return [...new Map(chosen.map((one) => [one.model, one])).values()];
}

function collect(tasks: ITask[], models: IChosenModel[], file: ResultsFile): IModelResults[] {
  return models.map((model) => ({
    model,
    results: tasks.flatMap((task) => {
      const result = file.find(keyOf({ task, model }))?.result;
      return result ? { task: task.id, ...result } : [];
    }),
  }));
}

async function present(all: IModelResults[], { json, predictions }: IEvalFlags): Promise<void> {
  const reports = all.map(reportOn);
  if (json) {
    const withTasks = all.map(({ results }, index) => ({
      ...reports[index],
      tasks: results.map(({ patch: _patch, ...result }) => result),
    }));
    console.log(plainJson({ version: REPORT_VERSION, models: withTasks }, 2));
  } else printReport(reports);
  if (predictions !== undefined) await writePredictions(predictions, all);
  const errors = reports.reduce((sum, report) => sum + report.errors, 0);
  if (errors === 0) return;
  process.exitCode = 1;
  say(`No pass rate counts the ${countOf(errors, "error")}. Mend the cause, and run this again with --retry-errors.`);
}
