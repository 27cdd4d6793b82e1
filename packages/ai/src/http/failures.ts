import { messageOf } from "@gadget/api";
import { z } from "zod";
import { AiError, type AiErrorKind } from "../api.ts";
import { optional, parseJson } from "../json.ts";
import type { Answer } from "./pool.ts";

const MESSAGE_CHARACTERS = 1000;

const OVERFLOW =
  /context[ _](length|window|size)|(prompt|input) is too long|model token limit|max_tokens must be at least 1, got -|input token count.*exceeds|maximum (prompt|model) length|request_too_large/i;
/** Where each server's overflow message states the window, as against the size of the prompt. */
const STATED_WINDOWS = [
  /maximum (?:context|prompt|model) length (?:is|of) \(?([\d,]+)/i,
  /context[ _](?:length|window|size)(?: limit)?(?: is| of)?(?: only)?[ :(]+([\d,]+)/i,
  /tokens > ([\d,]+) maximum/i,
  /maximum number of tokens allowed \(?([\d,]+)/i,
  /([\d,]+) maximum context length/i,
  /configured limit of ([\d,]+) tokens/i,
  /model token limit: ([\d,]+)/i,
  /n_ctx: ?(\d+)/,
];
/** Ollama, vLLM, llama.cpp and OpenRouter, then the usual wordings. */
const NO_TOOLS =
  /does not support tools|--enable-auto-tool-choice|tools param requires --jinja|unsupported param: tools|no endpoints found that support tool use|\b(tools|tool use|(tool|function)[ _]call(ing|s))\W* (is |are )?not (supported|enabled)|(does not|doesn't) support (tool|function)[ _](use|call)/i;
const NO_CREDIT = /insufficient_quota|credit[ _]balance|insufficient (balance|credits)|(spend|usage)_limit_exceeded/i;
const UNKNOWN_MODEL =
  /model_not_found|\bmodel\b.*(not found|not exist)|(unknown|invalid|no such|not a valid) model|^model: /i;
const BAD_KEY = /invalid_api_key|api key not valid|valid api key/i;
/** The service's own codes, for when the relay cannot pass a request on. */
const RELAY_OUTAGES = new Set(["unavailable", "upstream_failed"]);

const NETWORK_CAUSES: Record<string, string> = {
  ECONNREFUSED: "nothing is listening there",
  ENOTFOUND: "there is no host of that name",
  EAI_AGAIN: "its name could not be looked up",
  UND_ERR_CONNECT_TIMEOUT: "the connection timed out",
  UND_ERR_SOCKET: "the other side closed the connection",
  ECONNRESET: "the other side closed the connection",
  ERR_SSL_WRONG_VERSION_NUMBER: "it speaks http, not https",
  ERR_SSL_PACKET_LENGTH_TOO_LONG: "it speaks http, not https",
};

const fieldsSchema = z.object({
  message: optional(z.string()),
  detail: optional(z.string()),
  type: optional(z.string()),
  code: optional(z.union([z.string(), z.number()])),
  /** llama.cpp's window. */
  n_ctx: optional(z.int().positive()),
  /** OpenRouter's message is "Provider returned error", and the cause is here. */
  metadata: optional(z.object({ raw: z.string() })),
});
type IErrorFields = z.infer<typeof fieldsSchema>;

/** Reads `{error: {message}}`, `{error: "…"}`, `{message}`, any of them in an array, and plain text. */
function fieldsOf(body: unknown): IErrorFields {
  if (typeof body === "string") return { message: body.trim() };
  if (Array.isArray(body)) return fieldsOf(body[0]);
  const own = fieldsSchema.safeParse(body).data ?? {};
  const inner = (body as { error?: unknown } | null | undefined)?.error;
  const message = [own.message ?? own.detail, own.metadata?.raw].filter(Boolean).join(": ");
  if (!inner || (typeof inner === "string" && message)) return { ...own, message };
  return { ...own, ...fieldsOf(inner) };
}

function kindOf(status: number, { message = "", type, code }: IErrorFields): AiErrorKind {
  const words = `${message} ${type ?? ""} ${code ?? ""}`;
  if (RELAY_OUTAGES.has(String(code))) return "unreachable";
  if (code === "over_budget") return code;
  if (status === 402 || NO_CREDIT.test(words)) return "quota";
  if (status === 413) return "context_overflow";
  // Before overflow, since a rate limit's message can also speak of too many tokens.
  if (status === 429 || /rate_limit/.test(words)) return "rate_limit";
  if (OVERFLOW.test(words)) return "context_overflow";
  if (NO_TOOLS.test(words)) return "no_tools";
  if (status === 401 || BAD_KEY.test(words)) return "auth";
  if (UNKNOWN_MODEL.test(words)) return "unknown_model";
  if (status === 403) return /moderation|flagged/i.test(words) ? "refused" : "auth";
  // Ollama answers 500 to this, though trying again cannot help.
  if (/requires more system memory/.test(words)) return "refused";
  // The next attempt is sampled afresh, whatever the status says.
  if (/error parsing tool call|tool_use_failed/.test(words)) return "server";
  return status >= 500 || status === 408 ? "server" : "refused";
}

function windowIn({ n_ctx, message = "" }: IErrorFields): number | undefined {
  const stated = STATED_WINDOWS.map((pattern) => pattern.exec(message)?.[1]).find(Boolean);
  return n_ctx ?? (Number(stated?.replaceAll(",", "")) || undefined);
}

function errorOf(status: number, fields: IErrorFields, fallback: string, retryAfterMs?: number): AiError {
  const message = shorten(fields.message || fallback);
  // Ollama quotes the call that it could not parse, and those are the model's words, not a cause.
  const cause = { ...fields, message: shorten(fields.message ?? "").replace(/(?<=error parsing tool call).*/s, "") };
  const kind = kindOf(status, cause);
  return new AiError(kind, message, retryAfterMs, kind === "context_overflow" ? windowIn(cause) : undefined);
}

function fieldsOfText(text: string): IErrorFields {
  return text.trimStart().startsWith("<") ? {} : fieldsOf(parseJson(text) ?? text);
}

/** What an answer with a status of 400 or more means. */
export function readRefusal(status: number, bodyText: string): AiError {
  return errorOf(status, fieldsOfText(bodyText), `The server answered ${status}`);
}

function retryAfterMsOf(headers: Answer["headers"]): number | undefined {
  const value = String(headers["retry-after"] ?? "");
  const waits = [
    Number.parseFloat(String(headers["retry-after-ms"])),
    /^[\d.]+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now(),
  ];
  const wait = waits.find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, Math.ceil(wait));
}

function shorten(message: string): string {
  return message.length > MESSAGE_CHARACTERS ? `${message.slice(0, MESSAGE_CHARACTERS).toWellFormed()}…` : message;
}

export function notThisApi(url: string, what: string): AiError {
  return new AiError("refused", `${url} answered with ${what}, so it is not this kind of model API`);
}

/** For a status that is not 2xx. */
export async function errorOfAnswer(url: string, answer: Answer): Promise<AiError> {
  const { statusCode: status, statusText, headers } = answer;
  const text = await answer.body.text().catch(() => "");
  const location = String(headers.location ?? "");
  if (status < 400 && location) return new AiError("refused", `${url} redirects to ${shorten(location)}`);
  const fields = fieldsOfText(text);
  const statusLine = `${status} ${statusText}`.trim();
  // A bare "not found" is about the address. Anything longer is the API's own explanation.
  const isBare = /^(404 )?(page |file )?(not found|method not allowed)?\.?$/i.test(fields.message ?? "");
  if ((status === 404 || status === 405) && isBare) return notThisApi(url, statusLine);
  return errorOf(status, fields, `${url} answered ${statusLine}`, retryAfterMsOf(headers));
}

/** For an error that arrives under status 200. Unless it says otherwise, it is the server's fault. */
export function errorInReply(body: unknown): AiError {
  const fields = fieldsOf(body);
  const code = Number(fields.code);
  const fallback = [fields.type, fields.code].some((word) => String(word).startsWith("invalid_")) ? 400 : 500;
  return errorOf(
    code >= 400 && code < 600 ? code : fallback,
    fields,
    "The server reported an error and gave no reason",
  );
}

export function endedEarly(): AiError {
  return new AiError("interrupted", "The reply ended before it was complete");
}

export function errorOfNetwork(kind: "unreachable" | "interrupted", origin: string, error: unknown): AiError {
  const cause = (error instanceof Error && error.cause) || error;
  const reason = NETWORK_CAUSES[(cause as NodeJS.ErrnoException).code ?? ""] ?? messageOf(cause);
  const what = kind === "unreachable" ? `${origin} cannot be reached` : `The reply from ${origin} broke off`;
  return new AiError(kind, `${what}: ${reason}`);
}
