import { z } from "zod";
import { keepStart, resultBytes } from "./output/caps.ts";
import type { ITool } from "./tool.ts";

const parameters = z.object({
  prompt: z.string().trim().min(1, "must not be empty").describe("The whole task: it sees nothing else"),
});

const CUT = "\n[The rest of the report was too long to pass on.]";

/** `delegate` resolves to the subagent's last message. */
export function subagentTool(delegate: (callId: string, prompt: string) => Promise<string>): ITool<typeof parameters> {
  return {
    name: "subagent",
    description:
      "Give a separate task, such as a wide search, to an agent with your tools and a fresh context, and get its " +
      "report. Calls in one reply run side by side.",
    parameters,
    effect: "none",
    isResumable: true,
    async run({ prompt }, context) {
      const report = (await delegate(context.callId, prompt)).trim();
      if (!report) return { ok: false, response: "The subagent ended without a report. Check what it changed." };
      const start = keepStart(report, resultBytes(context) - CUT.length);
      return { ok: true, response: start === report ? report : start + CUT };
    },
  };
}
