import type { ReactNode } from "react";
import { Outlet, useLocation } from "react-router";
import { AddDroneProvider } from "../drones/add-drone-dialog.tsx";
import { useTurnsAwaitingApproval } from "../service/queries.ts";
import { CrashBoundary } from "../ui/crash-boundary.tsx";
import { TitleAlertContext } from "../ui/use-title.ts";
import { Header } from "./header.tsx";
import { StatusBar } from "./status-bar.tsx";

export function AppShell(): ReactNode {
  const waiting = useTurnsAwaitingApproval().length;
  return (
    <AddDroneProvider>
      <Header />
      <main className="relative flex min-h-0 flex-1">
        <CrashBoundary resetKey={useLocation().pathname}>
          <TitleAlertContext value={waiting > 0 ? `(${waiting}) Waiting for you` : undefined}>
            <Outlet />
          </TitleAlertContext>
        </CrashBoundary>
      </main>
      <StatusBar />
    </AddDroneProvider>
  );
}
