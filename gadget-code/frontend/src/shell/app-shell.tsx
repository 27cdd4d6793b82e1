import type { ReactNode } from "react";
import { Outlet, useLocation } from "react-router";
import { AddDroneProvider } from "../drones/add-drone-dialog.tsx";
import { LoadBoundary } from "../ui/load-boundary.tsx";
import { Header } from "./header.tsx";
import { StatusBar } from "./status-bar.tsx";

export function AppShell(): ReactNode {
  return (
    <AddDroneProvider>
      <Header />
      <main className="relative flex min-h-0 flex-1">
        <LoadBoundary resetKey={useLocation().pathname}>
          <Outlet />
        </LoadBoundary>
      </main>
      <StatusBar />
    </AddDroneProvider>
  );
}
