import { GadgetError, messageOf } from "@gadget/api";
import { type FetchLike, SdkHttpError, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import type { GatedFetch } from "../sandbox/network/request.ts";
import type { IRemoteDefinition } from "./definition.ts";
import { withVariables } from "./variables.ts";

const MAX_ANSWER_BYTES = 10 * 1024 * 1024;

/** `onFailure` is told why the server can answer no more. */
export function remoteTransport(
  { url, headers }: IRemoteDefinition,
  variables: Record<string, string>,
  gatedFetch: GatedFetch,
  onFailure: (cause: string) => void,
): StreamableHTTPClientTransport {
  const address = URL.parse(withVariables(url, variables));
  if (!address) throw new GadgetError("invalid", "its url is not a valid address");
  const fetch: FetchLike = async (target, init = {}) => {
    const sent = new Headers(init.headers);
    // The stream of a server's own notifications is declined. It would stay open under rights that have since changed.
    if (init.method === "GET" && !sent.has("last-event-id")) return new Response(null, { status: 405 });
    return gatedFetch(new URL(target), {
      method: init.method,
      headers: Object.fromEntries(sent),
      body: typeof init.body === "string" ? init.body : undefined,
      signal: init.signal ?? new AbortController().signal,
      maxBytes: MAX_ANSWER_BYTES,
    });
  };
  const filled = Object.entries(headers).map(([name, value]) => [name, withVariables(value, variables)]);
  const requestInit = { headers: Object.fromEntries(filled) };
  const transport = new StreamableHTTPClientTransport(address, { fetch, requestInit });
  transport.onerror = (error) => onFailure(causeOf(error));
  return transport;
}

function causeOf(error: Error): string {
  if (!(error instanceof SdkHttpError)) return messageOf(error);
  if (error.status !== 401 && error.status !== 403) return `it answered ${error.status}: ${error.message}`;
  return `it answered ${error.status}, and needs a token in its headers, since signing in with OAuth is not supported`;
}
