import { type IProject, sourceKindOf } from "@gadget/api";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { isOnline } from "../drones/drone-status.tsx";
import { isOwnedBy } from "../drones/ownership.ts";
import { useDrones } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { FormDialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/fields.tsx";
import { RemovalDialog } from "../ui/removal-dialog.tsx";
import { DiskField } from "./disk-field.tsx";

interface IProjectDialogProps {
  project: IProject;
  onClose(): void;
}

export function EditProjectDialog({ project, onClose }: IProjectDialogProps): ReactNode {
  const { api, user } = useServices();
  const [name, setName] = useState(project.name);
  const [gitUrl, setGitUrl] = useState(project.gitUrl);
  const [droneId, setDroneId] = useState<string>();
  const drones = useDrones().data?.filter(
    (drone) => drone._id === project.drone || (isOnline(drone) && isOwnedBy(user, drone)),
  );
  const homeId = sourceKindOf(gitUrl.trim()) === "local" ? (droneId ?? project.drone) : null;
  const isSame = gitUrl === project.gitUrl && (homeId === null || homeId === project.drone);
  const body = isSame ? { name } : { name, gitUrl, droneId: homeId ?? undefined };
  return (
    <FormDialog
      title="Edit project"
      submitLabel="Save"
      onSubmit={() => api.updateProject({ id: project._id, body })}
      onClose={onClose}
    >
      <TextField label="Name" required maxLength={120} value={name} onChange={setName} />
      <TextField
        label="Git URL"
        hint={`A URL or a full path. New chat sessions start from it.${project.hasGitToken ? " Changing it removes the git token." : ""}`}
        value={gitUrl}
        onChange={setGitUrl}
      />
      {homeId && drones && <DiskField drones={drones} value={homeId} onChange={setDroneId} />}
    </FormDialog>
  );
}

export function ArchiveProjectDialog({ project, onClose }: IProjectDialogProps): ReactNode {
  const { api } = useServices();
  return (
    <RemovalDialog
      verb="Archive"
      name={project.name}
      remove={(force) => api.archiveProject({ id: project._id, query: { force } })}
      onClose={onClose}
    >
      Its chat sessions become read-only, and their checkouts are freed. The repository itself is not touched.
    </RemovalDialog>
  );
}

export function DeleteProjectDialog({ project, onClose }: IProjectDialogProps): ReactNode {
  const { api } = useServices();
  const navigate = useNavigate();

  async function remove(force: boolean): Promise<void> {
    await api.deleteProject({ id: project._id, query: { force } });
    navigate("/projects", { replace: true });
  }

  return (
    <RemovalDialog verb="Delete" name={project.name} remove={remove} onClose={onClose}>
      Its chat sessions and their checkouts are deleted for good. The repository itself is not touched.
    </RemovalDialog>
  );
}
