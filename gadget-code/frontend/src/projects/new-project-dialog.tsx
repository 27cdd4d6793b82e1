import { type SourceKind, sourceKindOf } from "@gadget/api";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { CautionLine } from "../drones/cautions.tsx";
import { useOwnOnlineDrones } from "../drones/ownership.ts";
import { projectPath } from "../service/addresses.ts";
import { useServices } from "../service/services.ts";
import { Callout } from "../ui/callout.tsx";
import { FormDialog } from "../ui/dialog.tsx";
import { ChoiceField, TextField } from "../ui/fields.tsx";
import { DiskField } from "./disk-field.tsx";
import { GitTokenField, takesGitToken } from "./git-token.tsx";
import { UNCOMMITTED_WORK } from "./source.tsx";

const SOURCES = [
  { value: "remote", label: "Clone" },
  { value: "local", label: "Local folder" },
  { value: "empty", label: "Empty" },
] as const;

export function NewProjectDialog({ onClose }: { onClose(): void }): ReactNode {
  const { api, queryClient } = useServices();
  const navigate = useNavigate();
  const drones = useOwnOnlineDrones() ?? [];
  const [name, setName] = useState("");
  const [source, setSource] = useState<SourceKind>("remote");
  const [location, setLocation] = useState("");
  const [token, setToken] = useState("");
  const [pickedDroneId, setPickedDroneId] = useState<string>();

  const gitUrl = source === "empty" ? "" : location.trim();
  // A path typed as a git URL is still a path.
  const isLocal = source === "local" || sourceKindOf(gitUrl) === "local";
  const drone = isLocal ? (drones.find(({ _id }) => _id === pickedDroneId) ?? drones[0]) : undefined;
  const droneId = drone?._id;
  const gitToken = (takesGitToken(gitUrl) && token.trim()) || undefined;

  async function create(): Promise<void> {
    const project = await api.createProject({ body: { name, gitUrl, gitToken, droneId } });
    await queryClient.invalidateQueries({ queryKey: ["projects"] });
    navigate(projectPath(project._id));
  }

  return (
    <FormDialog
      title="New project"
      submitLabel="Create"
      canSubmit={!isLocal || Boolean(droneId)}
      onSubmit={create}
      onClose={onClose}
    >
      <TextField label="Name" required maxLength={120} placeholder="My app" value={name} onChange={setName} />
      <ChoiceField
        label="Start from"
        hint={source === "empty" && "Each chat session starts in a new repository with no files."}
        choices={SOURCES}
        value={source}
        onChange={setSource}
      />
      {source !== "empty" && (
        <TextField
          label={source === "local" ? "Path" : "Git URL"}
          hint={isLocal ? UNCOMMITTED_WORK : "Your own drones clone it with their SSH key or credential helper."}
          placeholder={source === "local" ? "~/code/app" : "https://github.com/you/app.git"}
          required
          value={location}
          onChange={setLocation}
        />
      )}
      {takesGitToken(gitUrl) && <GitTokenField isOptional value={token} onChange={setToken} />}
      {isLocal && droneId && <DiskField drones={drones} value={droneId} onChange={setPickedDroneId} />}
      {drone && <CautionLine drone={drone} />}
      {isLocal && !droneId && (
        <Callout tone="warning">None of your drones is online. Start one on the machine that holds the folder.</Callout>
      )}
    </FormDialog>
  );
}
