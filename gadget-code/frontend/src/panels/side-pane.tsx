import type { ReactNode } from "react";
import { onDemand } from "../on-demand/on-demand.tsx";
import type { IInspectedCall } from "../tool-calls/inspected-call.ts";
import { CrashBoundary } from "../ui/crash-boundary.tsx";
import type { IPanelProps } from "./panel-props.ts";
import { TabPanel } from "./panel-tabs.tsx";
import { PANELS } from "./panels.ts";
import { ResizablePane } from "./resizable-pane.tsx";
import type { TabId } from "./use-open-tab.ts";

export const SessionSidebar = onDemand(
  async () => (await import("../chat-sessions/session-sidebar.tsx")).SessionSidebar,
);
export const Inspector = onDemand(async () => (await import("../tool-calls/inspector.tsx")).Inspector);

interface ISidePaneProps extends IPanelProps {
  tab: TabId;
  inspected: IInspectedCall | undefined;
}

/** What sits beside the chat. A tool call that is being inspected takes the open tab's place. */
export function SidePane({ tab, inspected, ...props }: ISidePaneProps): ReactNode {
  if (inspected) {
    return (
      <ResizablePane>
        <CrashBoundary key="inspector" resetKey={inspected.seq}>
          <Inspector key={`${inspected.turnId} ${inspected.seq}`} {...inspected} {...props} />
        </CrashBoundary>
      </ResizablePane>
    );
  }
  if (tab === "chat") return null;
  if (tab === "session") {
    return (
      <TabPanel tab={tab} className="flex min-w-0 flex-1 bg-panel outline-0 lg:w-80 lg:flex-none lg:border-l">
        <CrashBoundary resetKey={tab}>
          <SessionSidebar {...props} />
        </CrashBoundary>
      </TabPanel>
    );
  }
  const { View } = PANELS[tab];
  return (
    <ResizablePane>
      <TabPanel key={tab} tab={tab} className="flex min-w-0 flex-1 outline-0">
        <CrashBoundary resetKey={tab}>
          <View {...props} />
        </CrashBoundary>
      </TabPanel>
    </ResizablePane>
  );
}
