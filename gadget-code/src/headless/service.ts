// The service as a command sees it. Its first answer must come at once, so that a wrong address or token is told
// without a wait. After that, a call outlasts an outage.

import { setTimeout as sleep } from "node:timers/promises";
import {
  type ApiClient,
  createApiClient,
  GadgetError,
  hasCode,
  type IChatSession,
  type RouteResponse,
} from "@gadget/api";
import { explainUnreachable, parseServerUrl, readToken, refusedToken } from "./sign-in.ts";
import { say } from "./terminal.ts";

const ANSWER_MS = 30_000;
const OUTAGE_MINUTES = 10;
/** Enough for a limit on requests a second. Any other limit is not worth waiting for. */
const RATE_LIMIT_MS = 3000;
const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 1000;

export class Service {
  /** What has been said of the present outage, so that many calls at once say it once. */
  readonly #told = new Set<string>();
  #retrying = 0;

  private constructor(
    readonly url: string,
    readonly token: string,
    readonly facts: RouteResponse<"getService">,
    private readonly api: ApiClient,
  ) {}

  static async connect(typedUrl: string): Promise<Service> {
    const [url, token] = [parseServerUrl(typedUrl), readToken()];
    const api = createApiClient({ serverUrl: url, token, fetch: send });
    try {
      return new Service(url, token, await api.getService(), api);
    } catch (error) {
      if (hasCode(error, "unauthenticated")) throw refusedToken({ url, token });
      throw hasCode(error, "unavailable") ? explainUnreachable(url, error) : error;
    }
  }

  /** `request` is repeated until it is answered, so a second copy of it must do no harm. */
  async call<Result>(request: (api: ApiClient) => Promise<Result>): Promise<Result> {
    let failingSince: number | undefined;
    try {
      for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
        try {
          return await request(this.api);
        } catch (error) {
          if (failingSince === undefined) this.#retrying++;
          failingSince ??= performance.now();
          this.#endure(error, performance.now() - failingSince);
          await sleep(pauseMs);
        }
      }
    } finally {
      if (failingSince !== undefined && --this.#retrying === 0) this.#told.clear();
    }
  }

  pageOf({ project, _id }: Pick<IChatSession, "project" | "_id">): string {
    return `${this.url}/projects/${project}/chat-session/${_id}`;
  }

  /** Throws unless trying again may help. */
  #endure(error: unknown, failingMs: number): void {
    if (hasCode(error, "unauthenticated")) throw refusedToken(this);
    if (hasCode(error, "rate_limited") && failingMs < RATE_LIMIT_MS) return;
    if (!hasCode(error, "unavailable")) throw error;
    if (failingMs > OUTAGE_MINUTES * 60_000) {
      throw new GadgetError("unavailable", `Gave up after ${OUTAGE_MINUTES} minutes. ${error.message}`);
    }
    if (!this.#told.has(error.message)) say(`${error.message} Retrying for up to ${OUTAGE_MINUTES} minutes.`);
    this.#told.add(error.message);
  }
}

/** A read that gets no answer is given up. A write may have to wait for a drone to upload a repository. */
async function send(url: string, init: RequestInit): Promise<Response> {
  const silence = new AbortController();
  const giveUp = (): void => silence.abort(new Error(`no answer in ${ANSWER_MS / 1000} s`));
  const timer = init.method === "GET" ? setTimeout(giveUp, ANSWER_MS) : undefined;
  const response = await fetch(url, { ...init, redirect: "manual", signal: silence.signal }).finally(() =>
    clearTimeout(timer),
  );
  const location = response.status < 400 && response.headers.get("location");
  if (!location) return response;
  // Following it would drop the token, or turn a POST into a GET.
  const advice = "Give --server the address at which the IDE opens.";
  throw new GadgetError("invalid", `${url} redirects to ${location}. ${advice}`);
}
