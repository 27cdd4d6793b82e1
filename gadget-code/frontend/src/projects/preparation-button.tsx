import type { IProject } from "@gadget/api";

import { Settings2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { overlayOnDemand } from "../on-demand/on-demand.tsx";
import { Button } from "../ui/button.tsx";
import type { PreparationTab } from "./preparation-dialog.tsx";

const PreparationDialog = overlayOnDemand(async () => (await import("./preparation-dialog.tsx")).PreparationDialog);

interface IPreparationButtonProps {
  project: IProject;
  label: string;
  size?: "small";
  tab?: PreparationTab;
}

export function PreparationButton({ project, label, size, tab = "setup" }: IPreparationButtonProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button icon={Settings2} size={size} onClick={() => setIsOpen(true)}>
        {label}
      </Button>
      {isOpen && <PreparationDialog project={project} firstTab={tab} onClose={() => setIsOpen(false)} />}
    </>
  );
}
