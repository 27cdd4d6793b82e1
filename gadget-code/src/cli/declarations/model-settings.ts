import type { IModelSettings } from "../../providers/model-updates.ts";

export const SETTING_FLAGS: Record<keyof IModelSettings, [flag: string, help: string]> = {
  temperature: ["--temperature", "from 0 to 2"],
  topP: ["--top-p", "above 0, up to 1"],
  topK: ["--top-k", "a whole number"],
  numCtx: ["--num-ctx", "the window, by Ollama's name for it"],
  contextWindow: ["--context-window", "the window, in tokens"],
  inputPrice: ["--input-price", "dollars for a million input tokens"],
  outputPrice: ["--output-price", "dollars for a million output tokens"],
};
