import type { IProject } from "@gadget/api";
import { useMutation } from "@tanstack/react-query";
import { Blocks } from "lucide-react";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { IconButton } from "../ui/button.tsx";

export function ResourcesButton({ sessionId, project }: { sessionId: string; project: IProject }): ReactNode {
  const { mutate, reset, data, isPending } = useMutation({
    mutationFn: () => import("./resources-dialog.tsx"),
    onError: () => toast.error("This could not be opened. Check that the service is running, and reload the page."),
  });
  return (
    <>
      <IconButton icon={Blocks} label="Skills and instructions" isBusy={isPending} onClick={() => mutate()} />
      {data && <data.ResourcesDialog sessionId={sessionId} project={project} onClose={reset} />}
    </>
  );
}
