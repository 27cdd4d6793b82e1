// One model's attempt at one task. Its chat session is in the results file before its prompt is sent, and the prompt
// always has the same `clientId`. So the same steps start an attempt and resume one, and no turn runs twice.
import { isUtf8 } from "node:buffer";
import { type ErrorCode, EVAL_CLIENT_ID, GadgetError, type IChatTurn, type ITurnEvent, messageOf } from "@gadget/api";
import type { IChosenModel } from "../headless/choices.ts";
import type { Follower } from "../headless/follower.ts";
import { fetchPatch } from "../headless/patch.ts";
import type { Service } from "../headless/service.ts";
import { say } from "../headless/terminal.ts";
import type { DronePicker } from "./drone-picker.ts";
import type { IAttemptKey, IResult, ResultsFile } from "./results-file.ts";
import type { TaskProjects } from "./task-projects.ts";
import type { ITask } from "./tasks.ts";
import { isEvidence, isFailedSetup, judge } from "./verdict.ts";

const NAME_CHARACTERS = 120;
const LARGEST_PATCH_MB = 10;
/** These say nothing of one attempt, whose turn may still be running. They end the command, which can be resumed. */
const NOT_OF_THE_ATTEMPT = new Set<ErrorCode>([
  "unauthenticated",
  "unavailable",
  "internal",
  "disk_full",
  "rate_limited",
  "over_budget",
]);

export interface IAttempt {
  task: ITask;
  model: IChosenModel;
}

export interface IAttemptParts {
  service: Service;
  follower: Follower;
  results: ResultsFile;
  projects: TaskProjects;
  drones: DronePicker;
}

export function keyOf({ task, model }: IAttempt): IAttemptKey {
  return { task: task.id, fingerprint: task.fingerprint, ...model.choice };
}

export function labelOf({ task, model }: IAttempt): string {
  return `${task.id} · ${model.label}`;
}

export async function makeAttempt(attempt: IAttempt, parts: IAttemptParts): Promise<IResult> {
  const { results, drones } = parts;
  const key = keyOf(attempt);
  const earlier = results.find(key);
  let sessionId = earlier?.result ? undefined : earlier?.sessionId;
  const begin = async (droneId: string | undefined): Promise<IResult> => {
    sessionId = await createSession(attempt, droneId, parts);
    await results.add({ ...key, sessionId });
    return runTurn(attempt, sessionId, parts);
  };
  const { drone: modelsDrone } = attempt.model.provider;
  const running = sessionId ? runTurn(attempt, sessionId, parts) : modelsDrone ? begin(modelsDrone) : drones.use(begin);
  const result = await running.catch(resultOfRefusal);
  await results.add({ ...key, sessionId, result });
  return result;
}

async function createSession(
  attempt: IAttempt,
  droneId: string | undefined,
  { service, projects }: IAttemptParts,
): Promise<string> {
  const { task, model } = attempt;
  const body = {
    projectId: (await projects.of(task))._id,
    providerId: model.choice.provider,
    selectedModel: model.choice.llm,
    name: labelOf(attempt).slice(0, NAME_CHARACTERS).toWellFormed(),
    baseCommit: task.commit,
    droneId,
    mode: "build",
    approvals: "unattended",
  } as const;
  return (await service.call((api) => api.createChatSession({ body })))._id;
}

async function runTurn(attempt: IAttempt, id: string, { service, follower }: IAttemptParts): Promise<IResult> {
  const { prompt, check } = attempt.task;
  const submitted = await service.call((api) => api.createTurn({ id, body: { prompt, clientId: EVAL_CLIENT_ID } }));
  const evidence: ITurnEvent[] = [];
  const turn = await follower.follow(submitted, {
    onEvent(event) {
      if (isEvidence(event)) evidence.push(event);
      // The attempt can only be an error now. Stopping it saves tokens, and a stop that fails changes no result.
      if (isFailedSetup(event)) service.call((api) => api.stopTurn({ id: submitted._id })).catch(() => undefined);
    },
    onWait: (reason) => say(`${labelOf(attempt)}: ${reason}`),
  });
  const { durationMs, inputTokens, thinkingTokenCount, responseTokens } = turn.stats;
  const verdict = judge(turn, evidence, check !== undefined);
  return {
    ...verdict,
    changedTests: turn.check?.changedTests ?? [],
    durationMs,
    usage: { inputTokens, outputTokens: thinkingTokenCount + responseTokens },
    patch: verdict.outcome === "error" ? undefined : await keepPatch(attempt, turn, service),
  };
}

/** Archiving frees the files, so this is all that remains of them. */
async function keepPatch(attempt: IAttempt, { session }: IChatTurn, service: Service): Promise<string | undefined> {
  try {
    const patch = await fetchPatch(service, session);
    if (patch.length > LARGEST_PATCH_MB * 2 ** 20) throw new Error(`It is over ${LARGEST_PATCH_MB} MB.`);
    if (!isUtf8(patch)) throw new Error("It is not UTF-8 text, so JSON cannot hold it.");
    return Buffer.from(patch).toString();
  } catch (error) {
    // Unless the service itself is away, a later try would fare no better.
    await service.call((api) => api.getService());
    say(`warning: ${labelOf(attempt)}: the patch is not kept. ${messageOf(error)}`);
    return undefined;
  }
}

function resultOfRefusal(error: unknown): IResult {
  if (!(error instanceof GadgetError) || NOT_OF_THE_ATTEMPT.has(error.code)) throw error;
  const usage = { inputTokens: 0, outputTokens: 0 };
  return { outcome: "error", reason: error.message, changedTests: [], durationMs: 0, usage };
}
