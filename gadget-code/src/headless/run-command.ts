import { writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { hasCode, type IChatTurn, type ICheckResult, messageOf } from "@gadget/api";
import { Follower } from "./follower.ts";
import { INTERRUPTED_STATUS, whenInterrupted } from "./interruption.ts";
import { onDisk } from "./local-files.ts";
import { fetchPatch } from "./patch.ts";
import { checkOutputs, type IRunFlags, type IWork, prepareWork, readPrompt } from "./run-input.ts";
import { RunOutput } from "./run-output.ts";
import { Service } from "./service.ts";

const CHECK_FAILED_STATUS = 3;
const STOP_PATIENCE_MS = 10_000;

export async function run(argument: string | undefined, flags: IRunFlags): Promise<void> {
  await checkOutputs(flags);
  const prompt = await readPrompt(argument);
  const service = await Service.connect(flags.server);
  const follower = new Follower(service);
  const work = await prepareWork(service, prompt, flags);
  const output = new RunOutput(work.session, service.pageOf(work.session), flags);

  // Until here a signal just ends the process, which leaves nothing running.
  const interrupted = whenInterrupted();
  const submitted = submit(service, work, flags);
  const ended = submitted.then((turn) => {
    output.start(turn);
    return follower.follow(turn, output);
  });
  const turn = await Promise.race([ended, interrupted]);
  if (!turn) return stop(service, { submitted, ended }, output);

  const concluding = conclude(service, turn, flags, output);
  process.exitCode = await Promise.race([concluding, interrupted.then(() => INTERRUPTED_STATUS)]);
}

/** A prompt that is refused must not leave the chat session that was made for it. */
async function submit(service: Service, { session, turn: body }: IWork, flags: IRunFlags): Promise<IChatTurn> {
  const id = session._id;
  try {
    return await service.call((api) => api.createTurn({ id, body }));
  } catch (error) {
    const isRefused = hasCode(error, "over_budget") || hasCode(error, "rate_limited");
    if (isRefused && flags.session === undefined) {
      await service.call((api) => api.deleteChatSession({ id })).catch(() => undefined);
    }
    throw error;
  }
}

/** Gives the exit status. */
async function conclude(service: Service, turn: IChatTurn, { patch }: IRunFlags, output: RunOutput): Promise<number> {
  const check = turn.check ?? (await standingFailureOf(service, turn));
  let problem: string | undefined;
  try {
    if (patch !== undefined) await writePatch(service, turn, patch, output);
  } catch (error) {
    problem = `No patch was written. ${messageOf(error)}`;
  }
  problem ??= await output.flush();
  const hasFailed = turn.status !== "finished" || problem !== undefined;
  const exitCode = hasFailed ? 1 : check?.status === "failed" ? CHECK_FAILED_STATUS : 0;
  output.end(turn, { exitCode, check, problem });
  return exitCode;
}

async function stop(
  service: Service,
  { submitted, ended }: Record<"submitted" | "ended", Promise<IChatTurn>>,
  output: RunOutput,
): Promise<void> {
  process.exitCode = INTERRUPTED_STATUS;
  output.say("Stopping the turn… Press Ctrl-C again to leave at once.");
  let isAsked = false;
  const stopping = submitted.then(async ({ _id }) => {
    await service.call((api) => api.stopTurn({ id: _id }));
    isAsked = true;
    return ended;
  });
  const turn = await Promise.race([stopping.catch(() => undefined), sleep(STOP_PATIENCE_MS)]);
  if (turn) output.end(turn, { exitCode: INTERRUPTED_STATUS, check: turn.check });
  else if (isAsked) output.say("The service will stop the turn, which has not ended yet.");
  else output.say(`The service did not take the stop, so the turn may go on. Stop it at ${output.sessionUrl}`);
}

/** A turn that only talks runs no check, and so mends no failure that an earlier turn left. */
async function standingFailureOf(service: Service, turn: IChatTurn): Promise<ICheckResult | undefined> {
  if (!turn.parent) return undefined;
  const { check } = await service.call((api) => api.getChatSession({ id: turn.session }));
  return check?.status === "failed" && !check.isStale ? check : undefined;
}

async function writePatch(service: Service, turn: IChatTurn, file: string, output: RunOutput): Promise<void> {
  const patch = await fetchPatch(service, turn.session);
  if (file === "-") await output.printPatch(patch);
  else await onDisk(`write ${file}`, () => writeFile(file, patch));
  if (patch.length === 0) output.say("No file has changed, so the patch is empty.");
}
