// Every request to a model server. The SDKs get their `fetch` from here, because each of them, left alone, ignores a cancel at some moment, loses the
// text of some errors, and adds headers from the environment.
import { AiError, type IAiConnection } from "../api.ts";
import { errorOfAnswer, errorOfNetwork, notThisApi } from "./failures.ts";

/** A local model may queue, load and read a long prompt before its first byte, and Ollama is silent during a call. */
export const MODEL_SILENCE_MS = 30 * 60_000;
export const DISCOVERY_SILENCE_MS = 10_000;
const LINGER_MS = 1000;
const TAIL_BYTES = 4096;

interface IExchangeOptions {
  /** How long the server may send nothing. */
  silenceMs: number;
  signal?: AbortSignal;
  headers?: Record<string, string>;
}

export interface IAnswer {
  contentType: string;
  chunks: AsyncGenerator<Buffer, void>;
}

export type Send = (url: string, request: { method: string; body?: string }) => Promise<IAnswer>;
export type Fetch = (url: string | URL | Request, init?: RequestInit) => Promise<Response>;

/** The end of what the server has sent so far. The SDKs hide or garble how some replies end. */
export type Tail = () => string;

export function fetchThrough(send: Send): Fetch {
  return async (url, init) => {
    const { contentType, chunks } = await send(String(url), {
      method: init?.method ?? "GET",
      body: init?.body as string | undefined,
    });
    const body = new ReadableStream<Uint8Array>({
      async pull(controller): Promise<void> {
        const { done, value } = await chunks.next();
        if (done) controller.close();
        else controller.enqueue(value);
      },
    });
    return new Response(body, { headers: { "content-type": contentType } });
  };
}

let pool: typeof import("./pool.ts") | undefined;

/** Runs one request. The signal's reason, then a failure of the transport, wins over whatever the SDK made of it. */
export async function exchange<Result>(
  connection: IAiConnection,
  { silenceMs, signal, headers }: IExchangeOptions,
  run: (send: Send, tail: Tail) => Promise<Result>,
): Promise<Result> {
  signal?.throwIfAborted();
  const { origin } = new URL(connection.baseUrl);
  const closer = new AbortController();
  const fail = (reason: unknown): unknown => {
    closer.abort(reason);
    return closer.signal.reason;
  };
  const cancel = (): unknown => fail(signal?.reason);
  let kindOfBreak: "unreachable" | "interrupted" = "unreachable";
  const silence = setTimeout(() => {
    fail(new AiError(kindOfBreak, `${origin} sent nothing for ${describeDuration(silenceMs)}`));
  }, silenceMs);
  signal?.addEventListener("abort", cancel);

  let tail = Buffer.alloc(0);
  const failOnNetwork = (error: unknown): never => {
    throw fail(errorOfNetwork(kindOfBreak, origin, error));
  };

  let hasEnded = false;
  async function* watched(body: AsyncIterable<Buffer>): IAnswer["chunks"] {
    try {
      for await (const chunk of body) {
        silence.refresh();
        tail = Buffer.concat([tail, chunk.subarray(-TAIL_BYTES)]).subarray(-TAIL_BYTES);
        yield chunk;
      }
      hasEnded = true;
    } catch (error) {
      failOnNetwork(error);
    }
  }

  const send: Send = async (url, request) => {
    pool ??= await import("./pool.ts");
    const answer = await pool
      .requestPooled(
        url,
        {
          ...request,
          headers: {
            "content-type": "application/json",
            "user-agent": "gadget-code",
            ...authorizationOf(connection),
            ...headers,
          },
          signal: closer.signal,
        },
        connection.tls,
      )
      .catch(failOnNetwork);
    if (answer.statusCode >= 300) throw fail(await errorOfAnswer(url, answer));
    const contentType = String(answer.headers["content-type"] ?? "");
    // Reading reports a failure. Closing a body that is not being read must not end the process.
    answer.body.on("error", () => undefined);
    if (answer.statusCode === 204 || contentType.includes("html")) throw fail(notThisApi(url, "a web page or nothing"));

    kindOfBreak = "interrupted";
    return { contentType, chunks: watched(answer.body) };
  };

  try {
    if (/[^ -~]/.test(connection.apiKey.trim())) {
      throw new AiError("auth", "The API key holds a line break or another character that no key has");
    }
    const result = await run(send, () => tail.toString());
    closer.signal.throwIfAborted();
    // The reply can be whole a moment before its body ends. Closing at once would cost the connection.
    if (!hasEnded) setTimeout(() => closer.abort(), LINGER_MS).unref();
    return result;
  } catch (error) {
    const reason = fail(error);
    signal?.throwIfAborted();
    throw withoutKey(reason, connection.apiKey.trim());
  } finally {
    clearTimeout(silence);
    signal?.removeEventListener("abort", cancel);
  }
}

function authorizationOf({ apiKey }: IAiConnection): Record<string, string> {
  return apiKey.trim() ? { authorization: `Bearer ${apiKey.trim()}` } : {};
}

/** Some servers quote the key that they refuse. A short one is a placeholder, such as "ollama", and also a word. */
function withoutKey(error: unknown, apiKey: string): unknown {
  if (!(error instanceof AiError) || apiKey.length < 12) return error;
  return new AiError(error.kind, error.message.replaceAll(apiKey, "[key]"), error.retryAfterMs, error.windowTokens);
}

function describeDuration(ms: number): string {
  return ms < 120_000 ? `${ms / 1000} seconds` : `${ms / 60_000} minutes`;
}
