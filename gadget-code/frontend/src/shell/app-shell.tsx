import type { ReactNode } from "react";
import { Outlet, useLocation } from "react-router";
import { useTitleAlert } from "../approvals/open-questions.ts";
import { AddDroneProvider } from "../drones/add-drone-dialog.tsx";
import { Attention } from "../notifications/attention.tsx";
import { usePrefetch } from "../on-demand/use-prefetch.ts";
import { PAGES } from "../pages/pages.ts";
import { Palette, useControls } from "../palette/use-controls.tsx";
import { Inspector, SessionSidebar } from "../panels/side-pane.tsx";
import { CrashBoundary } from "../ui/crash-boundary.tsx";
import { MenuPopup } from "../ui/menu.tsx";
import { tooltipChunk } from "../ui/tooltip.tsx";
import { TitleAlertContext } from "../ui/use-title.ts";
import { Header } from "./header.tsx";
import { StatusBar } from "./status-bar.tsx";

const PREFETCHED = [
  ...[...Object.values(PAGES), MenuPopup, Inspector, SessionSidebar, Palette].map(({ chunk }) => chunk),
  tooltipChunk,
];

export function AppShell(): ReactNode {
  const alert = useTitleAlert();
  const { controls, overlay } = useControls();
  usePrefetch(PREFETCHED);
  return (
    <AddDroneProvider>
      <Header controls={controls} />
      <main className="relative flex min-h-0 flex-1">
        <CrashBoundary resetKey={useLocation().pathname}>
          <TitleAlertContext value={alert}>
            <Outlet />
          </TitleAlertContext>
        </CrashBoundary>
      </main>
      <StatusBar />
      <Attention />
      {overlay}
    </AddDroneProvider>
  );
}
