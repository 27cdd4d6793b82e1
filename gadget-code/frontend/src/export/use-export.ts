import type { ExportFormat } from "@gadget/api";
import { FileBraces, FileText } from "lucide-react";
import { useAction } from "../service/use-action.ts";

export const EXPORTS = [
  { format: "markdown", name: "Export as Markdown", icon: FileText },
  { format: "json", name: "Export as JSON", icon: FileBraces },
] as const;

export function useExport(sessionId: string): (format: ExportFormat) => void {
  return useAction(async (format: ExportFormat) => (await import("./download.tsx")).download(sessionId, format)).mutate;
}
