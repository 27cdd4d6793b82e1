import type { IProject } from "@gadget/api";
import { FileUp } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { overlayOnDemand } from "../on-demand/on-demand.tsx";
import { Button } from "../ui/button.tsx";

const ImportDialog = overlayOnDemand(async () => (await import("./import-dialog.tsx")).ImportDialog);

/** `?import` in the project's address opens the dialog. */
export function ImportButton({ project }: { project: IProject }): ReactNode {
  const [search, setSearch] = useSearchParams();
  return (
    <>
      <Button icon={FileUp} className="col-span-2" onClick={() => setSearch("import", { replace: true })}>
        Import chat
      </Button>
      {search.has("import") && <ImportDialog project={project} onClose={() => setSearch({}, { replace: true })} />}
    </>
  );
}
