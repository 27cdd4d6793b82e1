import type { IToolSpec } from "@gadget/ai";
import type { ChatSessionMode, Isolation, IToolCall, IToolOutcome } from "@gadget/api";
import type { IToolContext, ToolEffect } from "../tools/tool.ts";
import { effectOf, runTool, TOOL_SPECS } from "../tools/toolbox.ts";
import { MODES } from "./modes.ts";

export interface IModeTools {
  specs: IToolSpec[];
  effectOf(call: IToolCall): ToolEffect;
  run(call: IToolCall, context: IToolContext): Promise<IToolOutcome>;
}

const READ_ONLY = "Refused: this mode is read-only. Use read, search and list, and describe the change in your answer.";

/** The tools that a mode allows. A model can call one that it was not offered, so the rule is applied to calls too. */
export function toolsFor(mode: ChatSessionMode, isolation: Isolation): IModeTools {
  // A read-only mode's commands run in a read-only sandbox or, on a trusted machine, each with a person's approval.
  const readOnlyEffects: ToolEffect[] = isolation === "none" ? ["none"] : ["none", "anywhere"];
  const isAllowed = ({ name }: { name: string }): boolean =>
    !MODES[mode].isReadOnly || readOnlyEffects.includes(effectOf(name));
  return {
    specs: TOOL_SPECS.filter(isAllowed),
    effectOf: (call) => (isAllowed(call) ? effectOf(call.name) : "none"),
    run: async (call, context) => (isAllowed(call) ? runTool(call, context) : { ok: false, response: READ_ONLY }),
  };
}
