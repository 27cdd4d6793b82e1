import type { IProject } from "@gadget/api";
import { useMutation } from "@tanstack/react-query";
import { Settings2 } from "lucide-react";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { Button } from "../ui/button.tsx";
import type { PreparationTab } from "./preparation-dialog.tsx";

interface IPreparationButtonProps {
  project: IProject;
  label: string;
  size?: "small";
  tab?: PreparationTab;
}

export function PreparationButton({ project, label, size, tab = "setup" }: IPreparationButtonProps): ReactNode {
  const { mutate, reset, data, isPending } = useMutation({
    mutationFn: () => import("./preparation-dialog.tsx"),
    onError: () => toast.error("This could not be opened. Check that the service is running, and reload the page."),
  });
  return (
    <>
      <Button icon={Settings2} size={size} isBusy={isPending} onClick={() => mutate()}>
        {label}
      </Button>
      {data && <data.PreparationDialog project={project} firstTab={tab} onClose={reset} />}
    </>
  );
}
