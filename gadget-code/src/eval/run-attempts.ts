import { countOf } from "@gadget/api";
import pLimit from "p-limit";
import { Follower } from "../headless/follower.ts";
import type { Service } from "../headless/service.ts";
import { say } from "../headless/terminal.ts";
import { type IAttempt, keyOf, labelOf, makeAttempt } from "./attempt.ts";
import { DronePicker } from "./drone-picker.ts";
import { describeResult } from "./report.ts";
import type { ResultsFile } from "./results-file.ts";
import { TaskProjects } from "./task-projects.ts";

export interface IPace {
  concurrency: number;
  retryErrors?: boolean;
}

/** Gives each attempt a result, unless it has one. */
export async function runAttempts(all: IAttempt[], service: Service, results: ResultsFile, pace: IPace): Promise<void> {
  const isUnderWay = (attempt: IAttempt): boolean => {
    const entry = results.find(keyOf(attempt));
    return entry !== undefined && !entry.result;
  };
  const isDue = (attempt: IAttempt): boolean => {
    const entry = results.find(keyOf(attempt));
    return !entry || (entry.result?.outcome === "error" && pace.retryErrors === true);
  };
  const resumed = all.filter(isUnderWay);
  // Those under way are running already, so they take their places first.
  const left = new Set([...resumed, ...all.filter(isDue)]);
  let done = all.length - left.size;
  tellOfChangedTasks(all, results);
  const earlier = left.size < all.length || resumed.length > 0 ? `, ${done} done and ${resumed.length} under way` : "";
  say(`${countOf(all.length, "attempt")}${earlier}. Results are kept in ${results.path}.`);

  const projects = new TaskProjects(service, results, [...new Set(all.map(({ task }) => task))]);
  await projects.sweep();
  const drones = await DronePicker.create(service);
  const parts = { service, results, projects, drones, follower: new Follower(service) };
  const inTurn = pLimit(pace.concurrency);
  const complete = async (attempt: IAttempt): Promise<void> => {
    const result = await makeAttempt(attempt, parts);
    say(`[${++done}/${all.length}] ${labelOf(attempt)}: ${describeResult(result)}`);
    left.delete(attempt);
    if (![...left].some(({ task }) => task === attempt.task)) await projects.release(attempt.task);
  };
  await Promise.all([...left].map((attempt) => inTurn(complete, attempt))).finally(inTurn.clearQueue);
  await projects.sweep();
}

function tellOfChangedTasks(all: IAttempt[], results: ResultsFile): void {
  const ids = new Set(results.entries.map(({ task }) => task));
  const fingerprints = new Set(results.entries.map(({ fingerprint }) => fingerprint));
  for (const { id, fingerprint } of new Set(all.map(({ task }) => task))) {
    if (ids.has(id) && !fingerprints.has(fingerprint)) say(`The task ${id} has changed, so it runs anew.`);
  }
}
