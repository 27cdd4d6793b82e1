import type { IProject } from "@gadget/api";
import { Blocks } from "lucide-react";
import { type ReactNode, useState } from "react";
import { overlayOnDemand } from "../on-demand/on-demand.tsx";
import { IconButton } from "../ui/button.tsx";

const ResourcesDialog = overlayOnDemand(async () => (await import("./resources-dialog.tsx")).ResourcesDialog);

export function ResourcesButton({ sessionId, project }: { sessionId: string; project: IProject }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <IconButton icon={Blocks} label="Skills and instructions" onClick={() => setIsOpen(true)} />
      {isOpen && <ResourcesDialog sessionId={sessionId} project={project} onClose={() => setIsOpen(false)} />}
    </>
  );
}
