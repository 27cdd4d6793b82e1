import type { IProject } from "@gadget/api";
import {
  Bell,
  Brain,
  CalendarClock,
  ChartColumn,
  FolderGit2,
  House,
  KeyRound,
  MessageSquare,
  MessagesSquare,
  Monitor,
  Moon,
  Server,
  ShieldCheck,
  Sun,
} from "lucide-react";
import { useNavigate } from "react-router";
import { useImportPages } from "../export/palette-pages.ts";
import { useRaceGroup } from "../races/palette-group.ts";
import { chatSessionPath, memoryPath, permissionsPath, projectPath, schedulesPath } from "../service/addresses.ts";
import { useChatSessions, useProjects } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { usePlace } from "../shell/place.ts";
import { type IEntry, type IGroup, matching } from "./entries.ts";
import { GENERAL_SHORTCUTS, type IControls, type IShortcut, PALETTE_SHORTCUT } from "./shortcuts.ts";

const SEARCHED_SESSIONS = 200;
const [SHOWN_AT_FIRST, SHOWN_MATCHES] = [5, 20];

const PAGES = [
  { id: "/", name: "Home", detail: "Inbox", icon: House },
  { id: "/projects", name: "Projects", icon: FolderGit2 },
  { id: memoryPath(), name: "Memory", detail: "All projects", icon: Brain },
  { id: "/usage", name: "Usage", detail: "Cost and budget", icon: ChartColumn },
  { id: "/settings/tokens", name: "Tokens", detail: "Settings", icon: KeyRound },
  { id: "/settings/drones", name: "Drones", detail: "Settings", icon: Server },
  { id: "/settings/channels", name: "Channels", detail: "Telegram, Slack, Discord", icon: MessagesSquare },
  { id: "/settings/browser", name: "Theme and notifications", detail: "Settings", icon: Bell },
];
const PROJECT_PAGES = [
  { name: "Schedules", pathOf: schedulesPath, icon: CalendarClock, askedBy: /\bsch/i },
  { name: "Memory", pathOf: memoryPath, icon: Brain, askedBy: /\bmem/i },
  { name: "Permissions", pathOf: permissionsPath, icon: ShieldCheck, askedBy: /\bperm/i },
];
const THEMES = [
  { id: "light", name: "Light theme", icon: Sun },
  { id: "dark", name: "Dark theme", icon: Moon },
  { id: "system", name: "System theme", icon: Monitor },
] as const;

export function entryOf(shortcut: IShortcut, controls: IControls): IEntry {
  return { ...shortcut, id: shortcut.name, run: () => shortcut.run(controls) };
}

export function useProjectGroup(title: string, query: string, run: (project: IProject) => unknown): IGroup {
  const { data = [], error } = useProjects();
  const entries = data
    .filter(({ status }) => status === "active")
    .map((project) => ({ id: project._id, name: project.name, icon: FolderGit2, run: () => run(project) }));
  return { title, entries: matching(entries, query).slice(0, SHOWN_MATCHES), problem: error?.message };
}

function useSessionGroup(query: string): IGroup {
  const navigate = useNavigate();
  const { sessionId } = usePlace();
  const projectNames = new Map(useProjects().data?.map(({ _id, name }) => [_id, name]));
  const { data = [], error } = useChatSessions({ status: "active", limit: SEARCHED_SESSIONS });
  const entries = data
    .filter(({ _id }) => _id !== sessionId)
    .map(({ _id, name, project }) => ({
      id: _id,
      name,
      detail: projectNames.get(project),
      icon: MessageSquare,
      run: () => navigate(chatSessionPath(project, _id)),
    }));
  const shown = matching(entries, query).slice(0, query ? SHOWN_MATCHES : SHOWN_AT_FIRST);
  return { title: "Chat sessions", entries: shown, problem: error?.message };
}

/** The open project's, and any other's once they are asked for. */
function useProjectPages(query: string): Omit<IEntry, "run">[] {
  const { projectId } = usePlace();
  const { data: projects = [] } = useProjects();
  return PROJECT_PAGES.flatMap(({ name, pathOf, icon, askedBy }) =>
    projects
      .filter(({ _id, status }) => _id === projectId || (status === "active" && askedBy.test(query)))
      .map((project) => ({ id: pathOf(project._id), name, detail: project.name, icon })),
  );
}

export function useGeneralGroups(query: string, controls: IControls): IGroup[] {
  const { theme } = useServices();
  const navigate = useNavigate();
  const commands = [
    ...GENERAL_SHORTCUTS.filter((each) => each !== PALETTE_SHORTCUT).map((each) => entryOf(each, controls)),
    ...THEMES.map((each) => ({ ...each, run: () => theme.choose(each.id) })),
  ];
  const pages = [...PAGES, ...useProjectPages(query), ...useImportPages(query)].map((page) => ({
    ...page,
    run: () => navigate(page.id),
  }));
  return [
    { title: "Commands", entries: matching(commands, query) },
    useProjectGroup("Projects", query, ({ _id }) => navigate(projectPath(_id))),
    useSessionGroup(query),
    { title: "Pages", entries: matching(pages, query) },
    useRaceGroup(query),
  ];
}
