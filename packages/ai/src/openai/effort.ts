import type { Effort, IAiModel } from "@gadget/api";
import type { ReasoningEffort } from "openai/resources";
import type { IWireRequest } from "../provider-type.ts";

/** From GPT-5.4, Chat Completions takes tools only with reasoning turned off. */
const NO_REASONING_WITH_TOOLS = /^gpt-5\.([4-9]|\d\d)/;
const ALWAYS_THINKS = /(^|\/)(o\d|codex|gpt-oss|gemini-(2\.5-pro|[3-9]))|-codex/;
const FIRST_GPT_5 = /(^|\/)gpt-5(?!\.)/;

/** For "off", a model that cannot stop thinking gets the least that it takes. */
export function levelOf({ id }: IAiModel, effort: Effort): ReasoningEffort | undefined {
  if (effort !== "off") return effort === "default" ? undefined : effort;
  if (ALWAYS_THINKS.test(id)) return "low";
  return FIRST_GPT_5.test(id) ? "minimal" : "none";
}

/** The fields of a Chat Completions request that set the effort. */
export function effortFieldsOf({ model, effort, tools }: IWireRequest): object {
  if (tools.length > 0 && NO_REASONING_WITH_TOOLS.test(model.id)) return { reasoning_effort: "none" };
  const level = levelOf(model, effort);
  if (!level) return {};
  const isOff = level === "none";
  if (model.dialect === "openrouter") return { reasoning: { effort: level } };
  if (model.dialect === "template") {
    // A template reads the argument that it knows, and ignores the other.
    return { chat_template_kwargs: { enable_thinking: !isOff, reasoning_effort: isOff ? undefined : level } };
  }
  return isOff && model.id.startsWith("deepseek-") ? { thinking: { type: "disabled" } } : { reasoning_effort: level };
}
