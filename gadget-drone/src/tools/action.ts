import { GadgetError, type IAction, type IToolOutcome } from "@gadget/api";
import { z } from "zod";
import type { ActionRunner } from "../actions/action-runner.ts";
import { describeState, type Run } from "../actions/run.ts";
import { attend } from "../mcp/attend.ts";
import { budgetOf, keepEnd, keepStart } from "./output/caps.ts";
import { createLiveOutput } from "./output/live-output.ts";
import { createPlainTextDecoder } from "./output/plain-text.ts";
import type { ITool, IToolContext } from "./tool.ts";

/** After this the call returns, and the run goes on. */
const WAIT_SECONDS = { service: 30, task: 600 };

const parameters = z.object({ do: z.enum(["list", "run", "stop", "output"]), name: z.string().trim().optional() });

/** The same runs that the person sees, and starts, in the Actions panel. */
export function actionTool(actions: ActionRunner): ITool<typeof parameters> {
  const list = async (): Promise<{ items: IAction[]; problems: string[] }> => {
    const { items, problems } = await actions.list();
    return { items: items.filter(({ kind }) => kind !== "setup"), problems };
  };
  const find = async (name: string | undefined): Promise<IAction | undefined> =>
    (await list()).items.find((action) => action.name === name);

  return {
    name: "action",
    description: "The project's scripts and dev servers, which the user sees too.",
    parameters,
    effect: "anywhere",
    commandOf: async (given) => (given.do === "run" ? (await find(given.name))?.command : undefined),
    async run({ do: verb, name }, context) {
      if (verb === "list") {
        const { items, problems } = await list();
        const lines = items.map(
          (action) => `${action.name} (${action.kind}, ${describeState(action)}): ${action.command}`,
        );
        return { ok: true, response: [...problems, ...lines].join("\n") || "There are none. Use shell." };
      }
      const action = await find(name);
      if (!action) {
        const cause = name ? `There is no action named "${keepStart(name, 200)}".` : "Give the action's name.";
        throw new GadgetError("invalid", `${cause} {"do": "list"} shows them.`);
      }
      if (verb === "run") return runAndWait(actions, action, context);
      const run = actions.runOf(action.id);
      if (verb === "stop") await run?.stop();
      return {
        ok: true,
        response: run && verb === "output" ? report(run, context) : `[${describeState(run?.action ?? action)}]`,
      };
    },
  };
}

async function runAndWait(actions: ActionRunner, { id, kind }: IAction, context: IToolContext): Promise<IToolOutcome> {
  const earlier = actions.runOf(id);
  const run = await actions.start(id, context.rights);
  const decoder = createPlainTextDecoder();
  const live = createLiveOutput(context.onOutput);
  const onOutput = (chunk: Buffer): void => live.write(decoder.write(chunk));
  run.events.on("output", onOutput);
  try {
    await attend(context, kind === "service" ? WAIT_SECONDS.service : WAIT_SECONDS.task, ({ use, within }) => {
      context.commands.attend(use);
      return within(run.whenSettled());
    });
  } finally {
    run.events.off("output", onOutput);
    live.end();
    if (context.signal.aborted && run !== earlier) await run.stop();
  }
  const { state, exitCode } = run.action;
  if (run.isLive) return { ok: true, response: report(run, context) };
  return {
    ok: state === "completed",
    response: report(run, context),
    details: { kind: "command", exitCode, isTimedOut: false },
  };
}

function report(run: Run, context: IToolContext): string {
  const whole = run.plainText.trimEnd();
  const end = keepEnd(whole, budgetOf(context).bytes);
  const state = keepStart(describeState(run.action), 200);
  return `${end.length < whole.length ? "[Earlier output is left out]\n" : ""}${end || "[No output]"}\n[${state}]`;
}
