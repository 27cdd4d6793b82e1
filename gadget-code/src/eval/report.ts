import { costOf, dollarsText, duration, type IUsage } from "@gadget/api";
import { printTable } from "../cli/output.ts";
import type { IChosenModel } from "../headless/choices.ts";
import { medianOf } from "../median.ts";
import type { IResult } from "./results-file.ts";

export const REPORT_VERSION = 1;

export interface IModelResults {
  model: IChosenModel;
  /** In the order of the tasks. */
  results: (IResult & { task: string })[];
}

export interface IModelReport extends IUsage {
  provider: string;
  model: string;
  passed: number;
  failed: number;
  unchecked: number;
  errors: number;
  /** Of those that passed or failed. */
  passRate: number | null;
  passedWithChangedTests: number;
  /** Of those that did not end in an error. */
  medianMs: number | null;
  /** In dollars, at the present prices. Like the tokens, it includes the errors. */
  cost: number | null;
}

export function reportOn({ model, results }: IModelResults): IModelReport {
  const withOutcome = (wanted: IResult["outcome"]): IResult[] => results.filter(({ outcome }) => outcome === wanted);
  const [passed, failed] = [withOutcome("passed").length, withOutcome("failed").length];
  const total = (kind: "inputTokens" | "outputTokens"): number =>
    results.reduce((sum, { usage }) => sum + usage[kind], 0);
  const usage = { inputTokens: total("inputTokens"), outputTokens: total("outputTokens") };
  return {
    provider: model.provider.name,
    model: model.model.id,
    passed,
    failed,
    unchecked: withOutcome("unchecked").length,
    errors: withOutcome("error").length,
    passRate: passed + failed > 0 ? passed / (passed + failed) : null,
    passedWithChangedTests: withOutcome("passed").filter(({ changedTests }) => changedTests.length > 0).length,
    medianMs: roundedMedianOf(results.filter(({ outcome }) => outcome !== "error").map(({ durationMs }) => durationMs)),
    ...usage,
    cost: costOf(model.model, usage) ?? null,
  };
}

export function printReport(reports: IModelReport[]): void {
  printTable(reports, {
    MODEL: ({ provider, model }) => `${provider}/${model}`,
    PASSED: ({ passRate, passed, failed }) =>
      passRate === null ? "-" : `${Number((100 * passRate).toFixed(1))}% (${passed} of ${passed + failed})`,
    "WITH CHANGED TESTS": ({ passedWithChangedTests }) => String(passedWithChangedTests),
    ERRORS: ({ errors }) => String(errors),
    ...(reports.some(({ unchecked }) => unchecked > 0) && { UNCHECKED: ({ unchecked }) => String(unchecked) }),
    "MEDIAN TIME": ({ medianMs }) => (medianMs === null ? "-" : duration(medianMs)),
    "TOKENS IN": ({ inputTokens }) => inputTokens.toLocaleString("en"),
    "TOKENS OUT": ({ outputTokens }) => outputTokens.toLocaleString("en"),
    COST: ({ cost }) => (cost === null ? "-" : dollarsText(cost)),
  });
}

export function describeResult({ outcome, reason, changedTests, durationMs }: IResult): string {
  const flag = changedTests.length > 0 && `It changed tests or the check: ${changedTests.join(", ")}`;
  const ending = outcome === "error" ? "error." : `${outcome} in ${duration(durationMs)}.`;
  return [ending, reason, flag].filter(Boolean).join(" ");
}

function roundedMedianOf(values: number[]): number | null {
  const median = medianOf(values);
  return median === undefined ? null : Math.round(median);
}
