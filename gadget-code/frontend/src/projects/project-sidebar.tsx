import type { IDrone, IProject } from "@gadget/api";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { NewSessionDialog } from "../chat-sessions/new-session-dialog.tsx";
import { SessionList } from "../chat-sessions/session-list.tsx";
import { DronePicker } from "../drones/drone-picker.tsx";
import { useDronesFor } from "../drones/ownership.ts";
import { Button } from "../ui/button.tsx";

export function ProjectSidebar({ project }: { project: IProject | undefined }): ReactNode {
  const [selectedId, setSelectedId] = useState<string>();
  const [dialogDrone, setDialogDrone] = useState<IDrone>();
  const drone = useDronesFor(project)?.find(({ _id, status }) => _id === selectedId && status === "available");
  const obstacle = obstacleOf(project, drone);
  return (
    <aside
      aria-label="Drones and chat sessions"
      className="flex shrink-0 flex-col bg-panel max-lg:grow max-lg:border-t lg:w-88 lg:border-l"
    >
      <DronePicker project={project} selectedId={drone?._id} onSelect={setSelectedId} />
      <SessionList project={project} />
      <div className="sticky bottom-0 border-t bg-panel p-3">
        <p className="mb-2 truncate text-center text-ink-faint text-xs">
          {obstacle ?? `It will run on ${drone?.name}.`}
        </p>
        <Button
          variant="primary"
          icon={Plus}
          className="w-full"
          disabled={Boolean(obstacle)}
          onClick={() => setDialogDrone(drone)}
        >
          New chat session
        </Button>
      </div>
      {project && dialogDrone && (
        <NewSessionDialog project={project} drone={dialogDrone} onClose={() => setDialogDrone(undefined)} />
      )}
    </aside>
  );
}

function obstacleOf(project: IProject | undefined, drone: IDrone | undefined): string | undefined {
  if (!project) return "Choose a project and a drone first.";
  if (project.status === "archived") return "Unarchive the project first.";
  return drone ? undefined : "Choose a drone first.";
}
