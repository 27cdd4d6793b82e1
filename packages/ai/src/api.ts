import type { ConnectionOptions } from "node:tls";
import type {
  ApiType,
  Effort,
  FinishReason,
  IAiModel,
  IAttachment,
  IChatMessage,
  IToolCall,
  IUsage,
} from "@gadget/api";

export interface IAiConnection {
  apiType: ApiType;
  /** As `normalizeBaseUrl` returns it. */
  baseUrl: string;
  /** Sent as a bearer token. Empty for a server that needs none. */
  apiKey: string;
  /** How to verify the server. Calls that pass the same object share their connections. */
  tls?: ConnectionOptions;
}

export interface IToolSpec {
  name: string;
  description: string;
  /** A JSON Schema of type object. */
  parameters: Record<string, unknown>;
}

export interface IChatRequest {
  model: IAiModel;
  messages: readonly IChatMessage[];
  tools: readonly IToolSpec[];
  effort: Effort;
  /** The ids of calls that `messages` no longer holds, or never did. */
  takenCallIds: ReadonlySet<string>;
  /** Gives an image's bytes as base64. A model without vision is sent the image's name instead. */
  loadImage: (image: IAttachment) => Promise<string>;
  signal: AbortSignal;
  /** Called with each piece as it arrives. */
  onText: (kind: "thinking" | "response", text: string) => void;
  /** The response so far was thinking, as a closing tag with no opening one has just shown. */
  onResponseWasThinking: () => void;
}

/** The rest of a reply, once its text has streamed. */
export interface IChatReply {
  /** Each has an id that is not empty, and that no other call has: in the reply, `messages` or `takenCallIds`. */
  toolCalls: IToolCall[];
  /** After "length", the last call's arguments may be cut short. */
  finishReason: FinishReason;
  usage?: IUsage;
  /** JSON that this model needs to be sent back with this reply. */
  providerData?: unknown;
}

export interface IEmbeddingRequest {
  model: string;
  texts: string[];
  /** Some models embed what is sought and what is searched differently. */
  purpose: "query" | "passage";
  signal?: AbortSignal;
}

export interface IAiApi {
  /**
   * Rejects with the signal's reason when aborted, and otherwise with an `AiError`. It asks again only to leave out a
   * level of effort, a summary or images that the server has refused.
   */
  chat(request: IChatRequest): Promise<IChatReply>;
  /** One vector for each text, in their order. Rejects as `chat` does. */
  embed(request: IEmbeddingRequest): Promise<number[][]>;
  /** Sends no chat request. */
  listModels(): Promise<IAiModel[]>;
}

export type AiErrorKind =
  | "unreachable"
  /** The reply began and did not end whole. */
  | "interrupted"
  | "rate_limit"
  | "server"
  | "auth"
  | "quota"
  /** The relay's own refusal: the user has reached their monthly budget. */
  | "over_budget"
  | "unknown_model"
  | "context_overflow"
  /** The server cannot call tools with this model, so the "text" call style is needed. */
  | "no_tools"
  /** Any other refusal, or an answer that is not this kind of API's. */
  | "refused";

const TRANSIENT_KINDS: ReadonlySet<AiErrorKind> = new Set(["unreachable", "interrupted", "rate_limit", "server"]);

/** The message is the cause alone, in the server's words where it gave any. Callers add the next step. */
export class AiError extends Error {
  override readonly name = "AiError";

  constructor(
    readonly kind: AiErrorKind,
    message: string,
    readonly retryAfterMs?: number,
    /** The real window, where an overflow's message states it. */
    readonly windowTokens?: number,
  ) {
    super(message);
  }

  get isTransient(): boolean {
    return TRANSIENT_KINDS.has(this.kind);
  }
}

export interface IPullProgress {
  status: string;
  /** In bytes, of the layer that `status` names. */
  completed?: number;
  total?: number;
}
