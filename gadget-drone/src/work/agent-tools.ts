import type { IToolSpec } from "@gadget/ai";
import type { IToolCall, IToolOutcome } from "@gadget/api";
import type { IAgentParts } from "../agent/loop.ts";
import { toolsFor } from "../agent/mode-tools.ts";
import { MODES } from "../agent/modes.ts";
import type { TurnModel } from "../agent/turn-model.ts";
import type { IAgent } from "../agent/turn-state.ts";
import { Gate } from "../approvals/gate.ts";
import type { ICallPlace, Questions } from "../approvals/questions.ts";
import type { IBriefing } from "../resources/briefing.ts";
import type { ITool, IToolContext, ToolEffect } from "../tools/tool.ts";
import type { IWork } from "./work.ts";

/** What a turn's agents work with. */
export interface ITeam extends IWork {
  model: TurnModel;
  questions: Questions;
  briefing: IBriefing;
}

/** The mode's share of `offered`, bound to the turn's checkout and put behind its approvals. */
export function agentToolsOf(
  team: ITeam,
  agent: IAgent,
  offered: ITool[],
): IAgentParts["tools"] & { specs: IToolSpec[] } {
  const { order, turn, controls, open, isolation, model, questions, briefing } = team;
  const { progress } = agent;
  const tools = toolsFor(order.mode, isolation, offered);
  // Each agent must have read a file's newest version itself before it overwrites it.
  const seenFiles = progress.agent === undefined ? open.seenFiles : new Map<string, string>();
  const gate = new Gate({
    approvals: order.approvals,
    permissions: order.permissions,
    isolation,
    mode: MODES[order.mode],
    questions,
    preview: (call) => tools.run(call, { ...contextFor(call), isPreview: true }),
    signal: controls.paused,
  });
  const placeOf = ({ callId }: IToolCall): ICallPlace => ({ agent: progress.agent, step: progress.step, callId });
  const effectOf = (call: IToolCall): ToolEffect => tools.find(call)?.effect ?? "none";

  function contextFor(call: IToolCall): IToolContext {
    const place = placeOf(call);
    const rights = gate.rightsFor(place);
    return {
      callId: call.callId,
      root: open.checkout.root,
      outputDir: open.checkout.outputDir,
      commands: open.commands.under(rights),
      rights,
      seenFiles,
      contextWindow: model.window,
      callsInReply: progress.callCount,
      signal: tools.find(call)?.isResumable ? controls.paused : controls.interrupted,
      onOutput: (text) => turn.recorder.record({ type: "toolOutput", ...place, text }),
    };
  }

  async function run(call: IToolCall): Promise<IToolOutcome> {
    const outcome = await tools.run(call, contextFor(call));
    if (tools.find(call)?.isResumable) controls.paused.throwIfAborted();
    const instructions = outcome.ok && (await briefing.instructionsFor(call, agent));
    return instructions ? { ...outcome, response: `${outcome.response}\n\n${instructions}` } : outcome;
  }

  return { specs: tools.specs, effectOf, check: (call) => gate.check(placeOf(call), call, tools.find(call)), run };
}
