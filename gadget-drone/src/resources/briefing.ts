// What a repository and a person add to the model's input, beyond the words of a prompt.
import type { IAttachment, IPrompt, IToolCall } from "@gadget/api";
import type { IAgent } from "../agent/turn-state.ts";
import type { ITool } from "../tools/tool.ts";
import type { IWork } from "../work/work.ts";

export interface IPreparedPrompt {
  /** Absent when the prompt needed nothing filled in. */
  message?: string;
  images: IAttachment[];
}

export interface IBriefing {
  /** For the system prompt. May be empty. */
  instructions: string;
  tools: ITool[];
  /** One message for each file that could not be used. */
  problems: string[];
  prepare(prompt: IPrompt): Promise<IPreparedPrompt>;
  /** The instructions of the folders that a call touched, where this agent's context lacks them. May be empty. */
  instructionsFor(call: IToolCall, agent: IAgent): Promise<string>;
}

export async function loadBriefing(_work: IWork, _window: () => number): Promise<IBriefing> {
  return {
    instructions: "",
    tools: [],
    problems: [],
    prepare: async () => ({ images: [] }),
    instructionsFor: async () => "",
  };
}
