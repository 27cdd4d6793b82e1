// What the lists of OpenAI, Gemini, Anthropic, DeepSeek and vLLM leave unsaid, and only a model's id can tell.
import type { IAiModel } from "@gadget/api";

type Dialect = IAiModel["dialect"];

const HOSTED_THINKER =
  /^(models\/)?(o\d|gpt-[5-9](?!.*-chat)|codex|gemini-(2\.5|[3-9]|.*-latest)|deepseek-(reasoner|v[4-9]))/;
const OPEN_THINKER = /qwen3(?!.*(coder|instruct))|qwq|deepseek-(r1|v3\.\d|v[4-9])|glm-(4\.[5-9]|[5-9])|thinking/i;
const SEER =
  /^(models\/)?(gpt-(4o|4\.\d|4-turbo(?!-preview)|[5-9])|chatgpt-|o\d(?!-mini|-preview)|o4-mini|gemini-|claude-)|[-_.]vl\b|vision|llava|pixtral/i;

/** Gateways also call their models OpenAI's, so only the address shows that the Responses API is there. */
export function dialectOf(hostname: string, owner: string | undefined): Dialect {
  if (/(^|\.)api\.openai\.com$/.test(hostname)) return "responses";
  if (/(^|\.)openrouter\.ai$/.test(hostname)) return "openrouter";
  return owner === "llamacpp" || owner === "vllm" ? "template" : undefined;
}

export function thinks(id: string, dialect: Dialect): boolean {
  return HOSTED_THINKER.test(id) || id.includes("gpt-oss") || (dialect === "template" && OPEN_THINKER.test(id));
}

export function seesImages(id: string): boolean {
  return SEER.test(id);
}
