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
import type { ComponentType } from "react";
import { onDemand } from "../on-demand/on-demand.tsx";
import type { IPanelProps } from "./panel-props.ts";

export interface IPanel {
  name: string;
  icon: LucideIcon;
  View: ComponentType<IPanelProps>;
}

/** In the order of their tabs. Each loads when it is first opened. */
export const PANELS = {
  files: { name: "Files", icon: Files, View: onDemand(async () => (await import("../files/files-panel.tsx")).default) },
  changes: {
    name: "Changes",
    icon: GitCompareArrows,
    View: onDemand(async () => (await import("../review/changes-panel.tsx")).default),
  },
  terminal: {
    name: "Terminal",
    icon: SquareTerminal,
    View: onDemand(async () => (await import("../terminal/terminal-panel.tsx")).default),
  },
  actions: {
    name: "Actions",
    icon: Play,
    View: onDemand(async () => (await import("../actions/actions-panel.tsx")).default),
  },
  preview: {
    name: "Preview",
    icon: AppWindow,
    View: onDemand(async () => (await import("../previews/preview-panel.tsx")).default),
  },
  tree: {
    name: "Tree",
    icon: Network,
    View: onDemand(async () => (await import("../session-tree/tree-panel.tsx")).default),
  },
  ship: {
    name: "Ship",
    icon: GitPullRequestArrow,
    View: onDemand(async () => (await import("../shipping/ship-panel.tsx")).default),
  },
} satisfies Record<string, IPanel>;

export type PanelId = keyof typeof PANELS;
