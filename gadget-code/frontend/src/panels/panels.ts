import {
  AppWindow,
  Files,
  GitCompareArrows,
  GitPullRequestArrow,
  type LucideIcon,
  Network,
  Play,
  SquareTerminal,
} from "lucide-react";
import { type ComponentType, lazy } from "react";
import type { IPanelProps } from "./panel-props.ts";

export interface IPanel {
  name: string;
  icon: LucideIcon;
  View: ComponentType<IPanelProps>;
}

/** In the order of their tabs. Each loads when it is first opened. */
export const PANELS = {
  files: { name: "Files", icon: Files, View: lazy(() => import("../files/files-panel.tsx")) },
  changes: { name: "Changes", icon: GitCompareArrows, View: lazy(() => import("../review/changes-panel.tsx")) },
  terminal: { name: "Terminal", icon: SquareTerminal, View: lazy(() => import("../terminal/terminal-panel.tsx")) },
  actions: { name: "Actions", icon: Play, View: lazy(() => import("../actions/actions-panel.tsx")) },
  preview: { name: "Preview", icon: AppWindow, View: lazy(() => import("../previews/preview-panel.tsx")) },
  tree: { name: "Tree", icon: Network, View: lazy(() => import("../session-tree/tree-panel.tsx")) },
  ship: { name: "Ship", icon: GitPullRequestArrow, View: lazy(() => import("../shipping/ship-panel.tsx")) },
} satisfies Record<string, IPanel>;

export type PanelId = keyof typeof PANELS;
