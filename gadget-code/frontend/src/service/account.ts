import { type ApiClient, createApiClient, type IOpening, type IUser } from "@gadget/api";
import { Store } from "../storage/store.ts";
import { BASE_PATH, ORIGIN } from "./addresses.ts";

declare global {
  interface Window {
    /** From public/early.js, at a chat session's address. It yields nothing when the request failed. */
    opening?: Promise<IOpening | undefined>;
  }
}

type AccountState =
  | { kind: "loading" }
  | { kind: "failed"; error: unknown }
  | { kind: "signedOut"; needsOwner: boolean }
  | { kind: "signedIn"; user: IUser; opening?: IOpening };

export interface IAccount {
  api: ApiClient;
  /** What `api` sends with. It notices a sign-in that has expired, and heeds `abandonRequests`. */
  send(url: string, init: RequestInit): Promise<Response>;
  state: Store<AccountState>;
  /** Learns who is signed in, from the opening if there is one. */
  start(): Promise<void>;
  /** Asks the service who is signed in. */
  refresh(): Promise<void>;
  /** Fails the requests in flight, which on a link that went silent would otherwise hang for minutes. */
  abandonRequests(): void;
}

export function createAccount(): IAccount {
  const state = new Store<AccountState>({ kind: "loading" });
  let requests = new AbortController();

  async function send(url: string, init: RequestInit): Promise<Response> {
    const sentAs = state.get();
    const signal = init.signal ? AbortSignal.any([requests.signal, init.signal]) : requests.signal;
    const response = await fetch(url, { ...init, signal });
    const isExpired = response.status === 401 && sentAs.kind === "signedIn" && sentAs === state.get();
    if (isExpired) state.set({ kind: "signedOut", needsOwner: false });
    return response;
  }

  const api = createApiClient({ serverUrl: ORIGIN + BASE_PATH, fetch: send });

  async function refresh(): Promise<void> {
    try {
      const { user, needsOwner } = await api.getAuthStatus();
      state.set(user ? { kind: "signedIn", user } : { kind: "signedOut", needsOwner });
    } catch (error) {
      if (state.get().kind !== "signedIn") state.set({ kind: "failed", error });
    }
  }

  async function start(): Promise<void> {
    const opening = await window.opening;
    if (opening) state.set({ kind: "signedIn", user: opening.user, opening });
    else await refresh();
  }

  function abandonRequests(): void {
    requests.abort();
    requests = new AbortController();
  }

  return { api, send, state, start, refresh, abandonRequests };
}
