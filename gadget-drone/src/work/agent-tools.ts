import { contextWindowOf } from "@gadget/ai";
import type { Isolation, IToolCall, IWorkOrder } from "@gadget/api";
import type { IAgentParts } from "../agent/loop.ts";
import { type IModeTools, toolsFor } from "../agent/mode-tools.ts";
import { MODES } from "../agent/modes.ts";
import { Gate } from "../approvals/gate.ts";
import { Questions } from "../approvals/questions.ts";
import type { Heartbeat } from "../link/heartbeat.ts";
import type { IToolContext } from "../tools/tool.ts";
import type { ILiveTurn } from "./live-turn.ts";
import type { IOpenCheckout } from "./open-checkouts.ts";
import type { TurnControls } from "./turn-controls.ts";

export interface IToolsParts {
  order: IWorkOrder;
  turn: ILiveTurn;
  controls: TurnControls;
  open: IOpenCheckout;
  heartbeat: Heartbeat;
  isolation: Isolation;
}

/** The mode's tools, bound to this turn's checkout and put behind its approvals. */
export function agentToolsOf(parts: IToolsParts): IAgentParts["tools"] & Pick<IModeTools, "specs"> {
  const { order, turn, controls, open, heartbeat, isolation } = parts;
  const { recorder, events, progress } = turn;
  const tools = toolsFor(order.mode, isolation);
  const gate = new Gate({
    approvals: order.approvals,
    permissions: order.permissions,
    isolation,
    isReadOnly: MODES[order.mode].isReadOnly,
    questions: new Questions({ events, recorder, inbox: controls.inbox, onAsked: () => heartbeat.soon() }),
    preview: (call) => tools.run(call, { ...contextFor(call), isPreview: true }),
    signal: controls.paused,
  });

  function contextFor({ callId }: IToolCall): IToolContext {
    const { step } = progress;
    return {
      root: open.checkout.root,
      outputDir: open.checkout.outputDir,
      commands: open.commands.under(gate.rightsFor(step, callId)),
      seenFiles: open.seenFiles,
      contextWindow: contextWindowOf(order.provider.apiType, order.model),
      signal: controls.interrupted,
      onOutput: (text) => recorder.record({ type: "toolOutput", step, callId, text }),
    };
  }

  return {
    specs: tools.specs,
    effectOf: tools.effectOf,
    check: (call) => gate.check(progress.step, call, tools.effectOf(call)),
    run: (call) => tools.run(call, contextFor(call)),
  };
}
