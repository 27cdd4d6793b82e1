import { FileUp } from "lucide-react";
import type { IEntry } from "../palette/entries.ts";
import { projectPath } from "../service/addresses.ts";
import { useProjects } from "../service/queries.ts";
import { usePlace } from "../shell/place.ts";

/** Into the open project, and into any other once that is asked for. */
export function useImportPages(query: string): Omit<IEntry, "run">[] {
  const { projectId } = usePlace();
  return (useProjects().data ?? [])
    .filter(({ _id, status }) => status === "active" && (_id === projectId || /\bimp/i.test(query)))
    .map(({ _id, name }) => ({
      id: `${projectPath(_id)}?import`,
      name: "Import a chat session",
      detail: name,
      icon: FileUp,
    }));
}
