import { z } from "zod";
import type { ICommandEnd } from "../sandbox/command-runner.ts";
import { budgetOf } from "./output/caps.ts";
import { createLiveOutput } from "./output/live-output.ts";
import { createOutputCapture } from "./output/output-capture.ts";
import { createPlainTextDecoder } from "./output/plain-text.ts";
import type { ITool } from "./tool.ts";

const DEFAULT_SECONDS = 120;
const MAX_SECONDS = 3600;

const parameters = z.object({
  command: z.string().regex(/\S/, "must not be empty"),
  timeoutSeconds: z
    .number()
    .positive()
    .max(MAX_SECONDS, `is in seconds, at most ${MAX_SECONDS}`)
    .default(DEFAULT_SECONDS)
    .describe(`Default ${DEFAULT_SECONDS}, at most ${MAX_SECONDS}`),
});

export const shellTool: ITool<typeof parameters> = {
  name: "shell",
  description:
    "Run a bash command and get its output and exit code. Each call starts in the project root and has no stdin. " +
    "Start a server in the background: cmd > /tmp/cmd.log 2>&1 &",
  parameters,
  effect: "anywhere",
  commandOf: async ({ command }) => command,
  async run({ command, timeoutSeconds }, context) {
    const decoder = createPlainTextDecoder();
    const capture = createOutputCapture(budgetOf(context), context.outputDir);
    const live = createLiveOutput(context.onOutput);
    const write = (text: string): void => {
      capture.write(text);
      live.write(text);
    };
    const end = await context.commands
      .run({
        script: command,
        timeoutMs: timeoutSeconds * 1000,
        signal: context.signal,
        onOutput: (chunk) => write(decoder.write(chunk)),
      })
      .finally(() => {
        write(decoder.end());
        live.end();
      });
    const output = capture.end().trimEnd() || "[No output]";
    return {
      ok: end.exitCode === 0,
      response: `${output}\n[${describeEnd(end, timeoutSeconds, context.signal)}]`,
      details: { kind: "command", ...end },
    };
  },
};

function describeEnd({ exitCode, isTimedOut }: ICommandEnd, seconds: number, signal: AbortSignal): string {
  if (isTimedOut) return `Timed out after ${seconds} s. Raise timeoutSeconds, or run it in the background with &.`;
  if (exitCode !== null) return `Exit code ${exitCode}`;
  return `The command was ${signal.aborted ? "interrupted" : "killed"}. Check what it had done before you repeat it.`;
}
