// What follows from all that is known of a model. Requests, the command line and the picker agree by reading it here.
import type { ApiType, CallStyle, IAiModel } from "./providers.ts";

/** Servers that state no window are mostly hosted ones. A guess that is too large is corrected by an overflow. */
const DEFAULT_CONTEXT_WINDOW = 128_000;
/** Ollama's window is chosen by each request, and takes memory whether or not it is filled. */
const DEFAULT_NUM_CTX = 32_768;

export interface IModelWindow {
  tokens: number;
  source: "set" | "learned" | "reported" | "default";
}

/** The window that requests to this model really have. */
export function windowOf(apiType: ApiType, model: IAiModel): IModelWindow {
  const known = knownWindowOf(model);
  const reported = model.contextWindow ? ({ tokens: model.contextWindow, source: "reported" } as const) : undefined;
  if (apiType !== "ollama") return known ?? reported ?? { tokens: DEFAULT_CONTEXT_WINDOW, source: "default" };
  const wanted = known ?? { tokens: DEFAULT_NUM_CTX, source: "default" };
  // Ollama reports the trained size, and lowers a larger window to it.
  return reported && reported.tokens <= wanted.tokens ? reported : wanted;
}

function knownWindowOf({ settings, learned }: IAiModel): IModelWindow | undefined {
  const set = settings?.contextWindow ?? settings?.numCtx;
  if (set) return { tokens: set, source: "set" };
  return learned?.contextWindow ? { tokens: learned.contextWindow, source: "learned" } : undefined;
}

export function contextWindowOf(apiType: ApiType, model: IAiModel): number {
  return windowOf(apiType, model).tokens;
}

export function callStyleOf({ learned, trial, capabilities }: IAiModel): CallStyle {
  return learned?.callStyle ?? trial?.callStyle ?? (capabilities.canCallTools ? "native" : "text");
}

/** An embedding, audio or image model cannot. */
export function canChat({ capabilities }: IAiModel): boolean {
  return capabilities.canCallTools || capabilities.isInstructTuned;
}

/** For a person who has chosen none yet. */
export function likeliestOf(models: IAiModel[]): IAiModel | undefined {
  const hopeful = models.filter(({ trial }) => trial?.callStyle !== null);
  return hopeful.find((model) => callStyleOf(model) === "native") ?? hopeful[0] ?? models[0];
}
