import type { IToolSpec } from "@gadget/ai";
import type { ChatSessionMode, Isolation, IToolCall, IToolOutcome } from "@gadget/api";
import type { ITool, IToolContext, ToolEffect } from "../tools/tool.ts";
import { findTool, runTool, specOf } from "../tools/toolbox.ts";
import { MODES } from "./modes.ts";

export interface IModeTools {
  specs: IToolSpec[];
  /** Undefined for a tool that does not exist, or that the mode withholds. */
  find(call: IToolCall): ITool | undefined;
  run(call: IToolCall, context: IToolContext): Promise<IToolOutcome>;
}

const READ_ONLY = "Refused: this mode is read-only. Use read, search and list, and describe the change in your answer.";

/** The tools that a mode allows. A model can call one that it was not offered, so the rule is applied to calls too. */
export function toolsFor(mode: ChatSessionMode, isolation: Isolation, all: ITool[]): IModeTools {
  const { isReadOnly, withheldTools } = MODES[mode];
  // A read-only mode's commands run in a read-only sandbox or, on a trusted machine, each with a person's approval.
  const readOnlyEffects: ToolEffect[] = isolation === "none" ? ["none"] : ["none", "anywhere"];
  const wouldWrite = (tool: ITool | undefined): boolean =>
    isReadOnly && tool !== undefined && !readOnlyEffects.includes(tool.effect);
  const allowed = all.filter((tool) => !wouldWrite(tool) && !withheldTools.includes(tool.name));
  return {
    specs: allowed.map(specOf),
    find: (call) => findTool(allowed, call.name),
    run: async (call, context) =>
      wouldWrite(findTool(all, call.name)) ? { ok: false, response: READ_ONLY } : runTool(allowed, call, context),
  };
}
