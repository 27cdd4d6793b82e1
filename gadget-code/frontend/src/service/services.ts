import type { ApiClient, IOpening, IUser } from "@gadget/api";
import { hasCode } from "@gadget/api";
import { QueryClient } from "@tanstack/react-query";
import { createContext, use } from "react";
import type { Highlighter } from "../highlighting/highlighter.ts";
import { Drafts } from "../prompts/drafts.ts";
import { Outbox } from "../prompts/outbox.ts";
import { Uploads } from "../prompts/uploads.ts";
import type { Theme } from "../shell/theme.ts";
import type { BrowserStorage } from "../storage/browser-storage.ts";
import { useStore } from "../storage/store.ts";
import { UnsentWork } from "../storage/unsent-work.ts";
import type { IAccount } from "./account.ts";
import { applyChange } from "./changes.ts";
import { Link } from "./link.ts";

export interface IServiceParts {
  account: IAccount;
  user: IUser;
  opening: IOpening | undefined;
  storage: BrowserStorage;
  theme: Theme;
  highlighter: Highlighter;
}

/** All that lasts as long as one sign-in. */
interface IServices extends Omit<IServiceParts, "opening"> {
  api: ApiClient;
  queryClient: QueryClient;
  link: Link;
  drafts: Drafts;
  outbox: Outbox;
  uploads: Uploads;
  unsentWork: UnsentWork;
  /** Only once, since it soon goes out of date. */
  takeOpening(): IOpening | undefined;
  /** Returns the function that stops them. */
  start(): () => void;
}

export function createServices({ opening, ...parts }: IServiceParts): IServices {
  const { account, user, storage } = parts;
  const queryClient = new QueryClient({
    defaultOptions: {
      // "always", because a service on this machine answers even when the browser thinks that it is offline.
      queries: {
        networkMode: "always",
        staleTime: 30_000,
        retry: (failures, error) => failures < 1 && hasCode(error, "unavailable", "rate_limited"),
        // The link can stay up while the database is down, and then no reconnect says when to try again.
        refetchInterval: ({ state }) =>
          state.data !== undefined && hasCode(state.error, "unavailable", "rate_limited") && 3000,
      },
      mutations: { networkMode: "always" },
    },
  });
  if (opening) {
    const { session, notes, projects, drones } = opening;
    queryClient.setQueryData(["session", session._id], session);
    queryClient.setQueryData(["session", session._id, "notes"], notes);
    queryClient.setQueryData(["projects"], projects);
    queryClient.setQueryData(["drones"], drones);
  }
  const link = new Link({ onRefused: account.refresh, onRedial: account.abandonRequests });
  const drafts = new Drafts(storage, user._id);
  const outbox = new Outbox(account.api, storage, drafts, user._id);
  const uploads = new Uploads(drafts);
  const unsentWork = new UnsentWork(storage, user._id);

  function takeOpening(): IOpening | undefined {
    const taken = opening;
    opening = undefined;
    return taken;
  }

  function start(): () => void {
    void unsentWork.forgetDeleted(account.api);
    link.socket.on("changed", (change) => applyChange(queryClient, change));
    link.socket.on("turnEvents", ({ sessionId, events }) => {
      if (events.some(({ type }) => type === "checkpoint")) applyChange(queryClient, { kind: "checkout", sessionId });
    });
    // A person who comes back from a terminal may have changed a provider there, which no message announces.
    const onFocus = (): void => applyChange(queryClient, { kind: "providers" });
    window.addEventListener("focus", onFocus);
    const stops = [
      () => window.removeEventListener("focus", onFocus),
      link.onConnected(() => applyChange(queryClient, { kind: "everything" })),
      link.open(),
      outbox.start(),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  return { ...parts, api: account.api, queryClient, link, drafts, outbox, uploads, unsentWork, takeOpening, start };
}

export const ServicesContext = createContext<IServices | undefined>(undefined);

export function useServices(): IServices {
  return use(ServicesContext) as IServices;
}

export function useIsLinkLost(): boolean {
  return useStore(useServices().link.state) === "lost";
}
