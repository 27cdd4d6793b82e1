import type { ReactNode } from "react";
import { Outlet, useLocation } from "react-router";
import { useTitleAlert } from "../approvals/open-questions.ts";
import { AddDroneProvider } from "../drones/add-drone-dialog.tsx";
import { usePrefetch } from "../on-demand/use-prefetch.ts";
import { PAGES } from "../pages/pages.ts";
import { Inspector } from "../panels/side-pane.tsx";
import { CrashBoundary } from "../ui/crash-boundary.tsx";
import { MenuPopup } from "../ui/menu.tsx";
import { tooltipChunk } from "../ui/tooltip.tsx";
import { TitleAlertContext } from "../ui/use-title.ts";
import { Header } from "./header.tsx";
import { StatusBar } from "./status-bar.tsx";

const PREFETCHED = [...[...Object.values(PAGES), MenuPopup, Inspector].map(({ chunk }) => chunk), tooltipChunk];

export function AppShell(): ReactNode {
  usePrefetch(PREFETCHED);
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
