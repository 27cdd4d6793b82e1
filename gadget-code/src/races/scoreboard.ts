import { type IEntrantResult, type IModelChoice, type IRace, type IScore, modelKey } from "@gadget/api";
import { medianOf } from "../median.ts";

interface IRun extends IEntrantResult {
  isJudged: boolean;
  isKept: boolean;
}

/** One score for each model that has a run: the best rate of passes first, and then the most often kept. */
export function scoresOf(races: Pick<IRace, "entrants" | "kept">[]): IScore[] {
  const byModel = new Map<string, { model: IModelChoice; runs: IRun[] }>();
  for (const { entrants, kept } of races) {
    // Where the check ran for one, a rival that failed or changed nothing has not passed it.
    const isChecked = entrants.some(({ result }) => result?.check);
    for (const { provider, llm, session, result } of entrants) {
      if (!result) continue;
      const model = { provider, llm };
      const record = byModel.get(modelKey(model)) ?? { model, runs: [] };
      record.runs.push({ ...result, isJudged: isChecked && result.status !== "stopped", isKept: session === kept });
      byModel.set(modelKey(model), record);
    }
  }
  return [...byModel.values()]
    .map(({ model, runs }) => scoreOf(model, runs))
    .sort((a, b) => passRateOf(b) - passRateOf(a) || b.kept - a.kept || a.llm.localeCompare(b.llm));
}

function scoreOf(model: IModelChoice, runs: IRun[]): IScore {
  const finished = runs.filter(({ status }) => status === "finished");
  const passes = finished.filter(({ check }) => check?.status === "passed");
  return {
    ...model,
    runs: runs.length,
    judged: runs.filter(({ isJudged }) => isJudged).length,
    passed: passes.length,
    passedWithChangedTests: passes.filter(({ check }) => check?.changedTests.length).length,
    kept: runs.filter(({ isKept }) => isKept).length,
    medianDurationMs: medianOf(finished.map(({ durationMs }) => durationMs)),
    medianTokens: medianOf(finished.map(({ inputTokens, outputTokens }) => inputTokens + outputTokens)),
    medianCost: medianOf(finished.flatMap(({ cost }) => cost ?? [])),
  };
}

function passRateOf({ passed, judged }: IScore): number {
  return passed / (judged || 1);
}
