import {
  BookOpenText,
  Bot,
  Brain,
  FilePen,
  FilePlus,
  FileText,
  FolderTree,
  Globe,
  ListChecks,
  type LucideIcon,
  MessageCircleQuestion,
  Play,
  Search,
  SquareTerminal,
  Wrench,
} from "lucide-react";

const ICONS = new Map<string, LucideIcon>([
  ["read", FileText],
  ["write", FilePlus],
  ["edit", FilePen],
  ["search", Search],
  ["list", FolderTree],
  ["shell", SquareTerminal],
  ["action", Play],
  ["fetch", Globe],
  ["tasks", ListChecks],
  ["question", MessageCircleQuestion],
  ["remember", Brain],
  ["recall", BookOpenText],
  ["subagent", Bot],
]);

export function iconOfTool(name: string): LucideIcon {
  return ICONS.get(name) ?? Wrench;
}
