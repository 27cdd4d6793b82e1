import type { IAiModel } from "@gadget/api";
import type { IAiConnection, IChatReply, IChatRequest } from "./api.ts";

/** One kind of model API. It imports its SDK on first use, so that an idle drone holds none in memory. */
export interface IProviderType {
  /** What `chat` posts to, under the base URL. */
  chatPaths: string[];
  /** For a local address typed with neither scheme nor port. */
  defaultPort?: number;
  /** The base URL's path, given the typed one without its trailing slash. */
  basePathOf(path: string, hostname: string): string;
  contextWindowOf(model: IAiModel): number;
  chat(connection: IAiConnection, request: IChatRequest): Promise<IChatReply>;
  listModels(connection: IAiConnection): Promise<IAiModel[]>;
}
