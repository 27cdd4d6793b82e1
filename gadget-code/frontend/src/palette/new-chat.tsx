import type { ReactNode } from "react";
import { NewSessionDialog } from "../chat-sessions/new-session-dialog.tsx";
import { AddDroneButton } from "../drones/add-drone-dialog.tsx";
import { isOwnedBy, useDronesFor } from "../drones/ownership.ts";
import { useProject } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { Dialog, DialogActions } from "../ui/dialog.tsx";

/** Starts on one of the person's own drones. Trusting a shared one is a choice for the project's page. */
export function NewChat({ projectId, onClose }: { projectId: string; onClose(): void }): ReactNode {
  const { user } = useServices();
  const project = useProject(projectId);
  const own = useDronesFor(project)?.filter((drone) => isOwnedBy(user, drone));
  if (!project || !own) return null;
  const drone = own.find(({ status }) => status === "available") ?? own[0];
  if (drone) return <NewSessionDialog project={project} drone={drone} onClose={onClose} />;
  return (
    <Dialog title="Connect a drone first" onClose={onClose}>
      <p className="mb-4 text-ink-soft">
        None of your drones is online. Start one, or choose a shared one on the page of “{project.name}”.
      </p>
      <DialogActions>
        <AddDroneButton />
      </DialogActions>
    </Dialog>
  );
}
