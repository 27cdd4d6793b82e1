import { QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { BrowserRouter, Navigate, Route, Routes } from "react-router";
import { ChatSessionView } from "./pages/chat-session-view.tsx";
import { PageNotFound } from "./pages/not-found.tsx";
import { PAGES } from "./pages/pages.ts";
import { BASE_PATH } from "./service/addresses.ts";
import { createServices, type IServiceParts, ServicesContext } from "./service/services.ts";
import { AppShell } from "./shell/app-shell.tsx";
import { useStore } from "./storage/store.ts";
import { ErrorState, Loading } from "./ui/states.tsx";
import { Toasts } from "./ui/toasts.tsx";

const RETRY_MS = 3000;
const { Home, ProjectManager, Race, Settings, Usage, SignIn, Setup } = PAGES;

type IAppProps = Omit<IServiceParts, "user" | "opening">;

export function App(props: IAppProps): ReactNode {
  return (
    <BrowserRouter basename={`${BASE_PATH}/`}>
      <Entrance {...props} />
      <Toasts />
    </BrowserRouter>
  );
}

/** Signing in happens at whatever address was asked for, so a deep link needs no way back. */
function Entrance(props: IAppProps): ReactNode {
  const { account } = props;
  const state = useStore(account.state);
  useEffect(() => {
    if (state.kind !== "failed") return;
    const timer = setTimeout(account.refresh, RETRY_MS);
    return () => clearTimeout(timer);
  }, [account, state]);

  if (state.kind === "loading") return <Loading />;
  if (state.kind === "failed") return <ErrorState error={state.error} onRetry={account.refresh} />;
  if (state.kind === "signedIn")
    return <SignedInApp key={state.user._id} {...props} user={state.user} opening={state.opening} />;
  return state.needsOwner ? <Setup account={account} /> : <SignIn account={account} />;
}

function SignedInApp(parts: IServiceParts): ReactNode {
  const [services] = useState(() => createServices(parts));
  useEffect(() => services.start(), [services]);
  return (
    <ServicesContext value={services}>
      <QueryClientProvider client={services.queryClient}>
        <Routes>
          <Route element={<AppShell />}>
            <Route index element={<Home />} />
            <Route path="setup" element={<Navigate to="/" replace />} />
            <Route path="projects/:projectId?/*" element={<ProjectManager />} />
            <Route path="projects/:projectId/chat-session/:sessionId" element={<ChatSessionView />} />
            <Route path="projects/:projectId/races/:raceId" element={<Race />} />
            <Route path="settings" element={<Navigate to="tokens" replace />} />
            <Route path="settings/:tab" element={<Settings />} />
            <Route path="usage/:scope?" element={<Usage />} />
            <Route path="*" element={<PageNotFound />} />
          </Route>
        </Routes>
      </QueryClientProvider>
    </ServicesContext>
  );
}
