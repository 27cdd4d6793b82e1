import type { ReactNode } from "react";
import { Outlet, useLocation } from "react-router";
import { useTitleAlert } from "../approvals/open-questions.ts";
import { AddDroneProvider } from "../drones/add-drone-dialog.tsx";
import { CrashBoundary } from "../ui/crash-boundary.tsx";
import { TitleAlertContext } from "../ui/use-title.ts";
import { Header } from "./header.tsx";
import { StatusBar } from "./status-bar.tsx";

export function AppShell(): ReactNode {
  const alert = useTitleAlert();
  return (
    <AddDroneProvider>
      <Header />
      <main className="relative flex min-h-0 flex-1">
        <CrashBoundary resetKey={useLocation().pathname}>
          <TitleAlertContext value={alert}>
            <Outlet />
          </TitleAlertContext>
        </CrashBoundary>
      </main>
      <StatusBar />
    </AddDroneProvider>
  );
}
