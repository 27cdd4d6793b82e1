import type { ReactNode } from "react";
import { Outlet, useLocation } from "react-router";
import { AddDroneProvider } from "../drones/add-drone-dialog.tsx";
import { CrashBoundary } from "../ui/crash-boundary.tsx";
import { Header } from "./header.tsx";
import { StatusBar } from "./status-bar.tsx";

export function AppShell(): ReactNode {
  return (
    <AddDroneProvider>
      <Header />
      <main className="relative flex min-h-0 flex-1">
        <CrashBoundary resetKey={useLocation().pathname}>
          <Outlet />
        </CrashBoundary>
      </main>
      <StatusBar />
    </AddDroneProvider>
  );
}
