import { Provider as TooltipProvider } from "@radix-ui/react-tooltip";
import { QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { BrowserRouter, Navigate, Route, Routes } from "react-router";
import { ChatSessionView } from "./pages/chat-session-view.tsx";
import { Home } from "./pages/home.tsx";
import { PageNotFound } from "./pages/not-found.tsx";
import { ProjectManager } from "./pages/project-manager.tsx";
import { Settings } from "./pages/settings.tsx";
import { Setup } from "./pages/setup.tsx";
import { SignIn } from "./pages/sign-in.tsx";
import { BASE_PATH } from "./service/addresses.ts";
import { createServices, type IServiceParts, ServicesContext } from "./service/services.ts";
import { DroneSettings } from "./settings/drone-settings.tsx";
import { TokenSettings } from "./settings/token-settings.tsx";
import { AppShell } from "./shell/app-shell.tsx";
import { useStore } from "./storage/store.ts";
import { ErrorState, Loading } from "./ui/states.tsx";
import { Toasts } from "./ui/toasts.tsx";

type IAppProps = Omit<IServiceParts, "user">;

export function App(props: IAppProps): ReactNode {
  return (
    <BrowserRouter basename={BASE_PATH}>
      <TooltipProvider delayDuration={400}>
        <div className="flex h-dvh flex-col">
          <Entrance {...props} />
        </div>
        <Toasts />
      </TooltipProvider>
    </BrowserRouter>
  );
}

/** Signing in happens at whatever address was asked for, so a deep link needs no way back. */
function Entrance(props: IAppProps): ReactNode {
  const { account } = props;
  const state = useStore(account.state);
  useEffect(() => void account.refresh(), [account]);

  if (state.kind === "loading") return <Loading />;
  if (state.kind === "failed") return <ErrorState error={state.error} onRetry={account.refresh} />;
  if (state.kind === "signedIn") return <SignedInApp key={state.user._id} {...props} user={state.user} />;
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
            <Route path="projects/:projectId?" element={<ProjectManager />} />
            <Route path="projects/:projectId/chat-session/:sessionId" element={<ChatSessionView />} />
            <Route path="settings" element={<Settings />}>
              <Route index element={<Navigate to="tokens" replace />} />
              <Route path="tokens" element={<TokenSettings />} />
              <Route path="drones" element={<DroneSettings />} />
            </Route>
            <Route path="*" element={<PageNotFound />} />
          </Route>
        </Routes>
      </QueryClientProvider>
    </ServicesContext>
  );
}
