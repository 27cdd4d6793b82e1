import type { Effort, IAiModel, IChatMessage, IToolCall } from "@gadget/api";
import type { IAiConnection, IChatReply, IEmbeddingRequest, IToolSpec } from "./api.ts";

export interface IWireImage {
  mediaType: string;
  base64: string;
}

export type IWireMessage =
  Exclude<IChatMessage, { role: "user" }> | { role: "user"; content: string; images: IWireImage[] };

/** Takes a reply's text as the server sends it, with any tags and printed calls still in it. */
export interface ITextSink {
  addThinking(text: string): void;
  addContent(text: string): void;
}

/** A request after all that is the same for every kind of API has been done to it. */
export interface IWireRequest {
  model: IAiModel;
  messages: readonly IWireMessage[];
  tools: readonly IToolSpec[];
  /** "default" for a model that cannot think. */
  effort: Effort;
  /** Whether to ask for a summary, where the thinking itself is secret. */
  wantsSummary: boolean;
  signal: AbortSignal;
  text: ITextSink;
}

export interface IWireReply extends Omit<IChatReply, "toolCalls"> {
  /** An id may be empty or repeated. */
  toolCalls: IToolCall[];
}

/** One kind of model API. It imports its SDK on first use, so that an idle drone holds none in memory. */
export interface IProviderType {
  /** What `chat` posts to, under the base URL. */
  chatPaths: string[];
  /** For a local address typed with neither scheme nor port. */
  defaultPort?: number;
  /** The base URL's path, given the typed one without its trailing slash. */
  basePathOf(path: string, hostname: string): string;
  chat(connection: IAiConnection, request: IWireRequest): Promise<IWireReply>;
  embed(connection: IAiConnection, request: IEmbeddingRequest): Promise<number[][]>;
  listModels(connection: IAiConnection): Promise<IAiModel[]>;
}
