// A turn waits for its checkout's setup, and shows it. This comes before the turn's first checkpoint, so what the setup
// changes is not the agent's.

import { type IApprovalRequest, SETUP_ACTION } from "@gadget/api";
import { describeState, type Run } from "../actions/run.ts";
import { Questions } from "../approvals/questions.ts";
import { createRights } from "../approvals/rights.ts";
import { keepEnd } from "../tools/output/caps.ts";
import { createLiveOutput } from "../tools/output/live-output.ts";
import { createPlainTextDecoder } from "../tools/output/plain-text.ts";
import { whenAborted } from "../when-aborted.ts";
import type { IWork } from "../work/work.ts";

const KEPT_BYTES = 32 * 1024;

export async function prepareForTurn(work: IWork): Promise<void> {
  // One of them may be why the setup fails.
  tellProblems(work);
  if (!work.open.preparation.needsSetup) return;
  await setUp(work);
  tellProblems(work);
}

function tellProblems({ open, turn }: IWork): void {
  for (const text of open.preparation.problems.filter((problem) => !open.toldProblems.has(problem))) {
    open.toldProblems.add(text);
    turn.recorder.record({ type: "notice", level: "warning", text });
  }
}

async function setUp(work: IWork): Promise<void> {
  const { order, turn, controls, heartbeat, isolation } = work;
  const { preparation } = work.open;
  const { events, recorder } = turn;
  const questions = new Questions({ events, recorder, inbox: controls.inbox, onAsked: () => heartbeat.soon() });
  const requestOf = (problem?: string): IApprovalRequest => ({
    kind: "setup",
    command: preparation.settings.setupCommand,
    problem,
  });
  let question = questions.asked.findLast(({ request, answer }) => request.kind === "setup" && !answer);
  let mustAsk = question !== undefined || isolation === "none";
  let problem: string | undefined;

  while (preparation.needsSetup) {
    if (mustAsk && order.approvals === "unattended" && !question) {
      const cause = problem ?? "The setup command needs approval on a drone with no sandbox.";
      recorder.record({
        type: "notice",
        level: "warning",
        text: `${cause} This chat session is unattended, so it goes on without it.`,
      });
      return preparation.skipSetup();
    }
    if (mustAsk) {
      const { decision } = await questions.answerTo(
        question ?? questions.put(undefined, requestOf(problem)),
        controls.paused,
      );
      if (decision === "deny") return preparation.skipSetup();
      // Meanwhile the person may have run it from the panel, or removed it.
      if (!preparation.needsSetup) return;
    }
    const { action } = await watchSetup(work, questions);
    problem = `The setup command ${action.state === "failed" ? "" : "was "}${describeState(action)}.`;
    [mustAsk, question] = [true, undefined];
  }
}

/** Starts the setup, or joins the run that a person has started. */
async function watchSetup({ order, turn, controls, open }: IWork, questions: Questions): Promise<Run> {
  const { recorder } = turn;
  controls.paused.throwIfAborted();
  const rights = createRights({ ...order, mode: { isReadOnly: false }, questions })(undefined);
  const run = await open.actions.start(SETUP_ACTION, rights);
  const done = new AbortController();
  open.commands.under(rights).attend({ rights, ended: done.signal, pauseDuring: () => {}, print: () => {} });

  recorder.record({ type: "setupStarted", command: run.action.command });
  const decoder = createPlainTextDecoder();
  const live = createLiveOutput((text) => recorder.record({ type: "setupOutput", text }));
  const onOutput = (chunk: Buffer): void => live.write(decoder.write(chunk));
  onOutput(Buffer.from(run.output.text));
  run.events.on("output", onOutput);
  await Promise.race([run.ended, whenAborted(controls.paused)]);
  await run.stop(controls.ending ? "stopped" : "interrupted");
  done.abort();
  live.end();

  const { state, startedAt, endedAt } = run.action;
  recorder.record({
    type: "setupEnded",
    ok: state === "completed",
    outcome: describeState(run.action),
    output: keepEnd(run.plainText, KEPT_BYTES),
    durationMs: Math.max(0, Number(endedAt) - Number(startedAt)),
  });
  controls.paused.throwIfAborted();
  return run;
}
