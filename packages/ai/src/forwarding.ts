// What a relay may forward on a provider's key: the requests that this package makes, and no others.
import { z } from "zod";

export const COMPLETIONS_PATH = "/chat/completions";
export const RESPONSES_PATH = "/responses";

/** Any other field could name a second model: OpenRouter reads `models`, and Ollama takes `Model` for `model`. */
function only<Shape extends z.ZodRawShape>(fields: string[], checked: Shape): z.ZodType {
  return z.strictObject({ ...Object.fromEntries(fields.map((name) => [name, z.unknown().optional()])), ...checked });
}

const SHARED_FIELDS = ["model", "stream", "temperature", "top_p"];
/** A tool of any other type runs at the provider, on its bill. */
const tools = z.array(z.looseObject({ type: z.literal("function") })).optional();

const chatSchema = only(
  [
    ...SHARED_FIELDS,
    "messages",
    "stream_options",
    "reasoning_effort",
    "reasoning",
    "thinking",
    "top_k",
    "options",
    "think",
    "truncate",
    "shift",
  ],
  // vLLM lets other arguments replace the chat template itself.
  { tools, chat_template_kwargs: only(["enable_thinking", "reasoning_effort"], {}).optional() },
);

const imagePart = only(["detail"], { type: z.literal("input_image"), image_url: z.string().startsWith("data:") });
const content = z.union([z.string(), z.array(z.union([only(["text"], { type: z.literal("input_text") }), imagePart]))]);

/** No item or part has an `id` or a `file_id`, with which it could name something that the account has stored. */
const responsesSchema = only([...SHARED_FIELDS, "reasoning"], {
  store: z.literal(false),
  include: z.array(z.literal("reasoning.encrypted_content")).optional(),
  tools,
  input: z.array(
    z.discriminatedUnion("type", [
      z.strictObject({ type: z.literal("message"), role: z.string(), content, phase: z.string().optional() }),
      z.strictObject({ type: z.literal("reasoning"), summary: z.array(z.unknown()), encrypted_content: z.string() }),
      z.strictObject({
        type: z.literal("function_call"),
        call_id: z.string(),
        name: z.string(),
        arguments: z.string(),
      }),
      z.strictObject({ type: z.literal("function_call_output"), call_id: z.string(), output: z.string() }),
    ]),
  ),
});

/** The field for which a body that is posted to one of `CHAT_PATHS` must be refused, if there is one. */
export function forbiddenFieldOf(path: string, body: object): string | undefined {
  const issue = (path === RESPONSES_PATH ? responsesSchema : chatSchema).safeParse(body).error?.issues[0];
  return issue && [...issue.path, ...(issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [])].join(".");
}

/** Chat Completions streams no count unless it is asked to, and that is not for the relay's caller to decide. */
export function withUsageAsked(path: string, body: Record<string, unknown>): object {
  return path === COMPLETIONS_PATH && body.stream ? { ...body, stream_options: { include_usage: true } } : body;
}
