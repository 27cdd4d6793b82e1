// A library's own error may quote an address or a header, and so a token. None is passed on or logged.
import { ChannelError } from "../channel.ts";

export const CALL_TIMEOUT_MS = 10_000;
/** A call waits this long for its service's rate, and then leaves the waiting to its caller. */
export const LONGEST_WAIT_MS = 12_000;
/** How an adapter tries to get a broken connection back, before it reports it lost. */
export const RECONNECTING = { retries: 3, minTimeout: 250, shouldRetry: isUnreachable };

export class RateLimited extends ChannelError {
  constructor(
    service: string,
    readonly waitMs: number,
  ) {
    super("unreachable", `${service} takes no more from this bot for ${Math.ceil(waitMs / 1000)} s. Try again then.`);
  }
}

/** `cause` is a network error, or the status of an answer that is not the service's own. */
export function unreachable(service: string, cause?: unknown): ChannelError {
  const reason = typeof cause === "number" ? `HTTP ${cause}` : codeOf(cause);
  return new ChannelError(
    "unreachable",
    `${service} could not be reached${reason ? ` (${reason})` : ""}. Check the network and the API address.`,
  );
}

function codeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return "code" in error && typeof error.code === "string" ? error.code : codeOf(error.cause);
}

function isUnreachable({ error }: { error: Error }): boolean {
  return error instanceof ChannelError && error.kind === "unreachable";
}
