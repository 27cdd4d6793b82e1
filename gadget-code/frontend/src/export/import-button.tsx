import type { IProject } from "@gadget/api";
import { FileUp } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { overlayOnDemand } from "../on-demand/on-demand.tsx";
import { IconButton } from "../ui/button.tsx";

const ImportDialog = overlayOnDemand(async () => (await import("./import-dialog.tsx")).ImportDialog);

/** `?import` in the project's address opens the dialog. */
export function ImportButton({ project }: { project: IProject }): ReactNode {
  const [search, setSearch] = useSearchParams();
  return (
    <>
      <IconButton icon={FileUp} label="Import a chat session" onClick={() => setSearch("import", { replace: true })} />
      {search.has("import") && <ImportDialog project={project} onClose={() => setSearch({}, { replace: true })} />}
    </>
  );
}
