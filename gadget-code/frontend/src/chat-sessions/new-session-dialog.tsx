import {
  type Approvals,
  type ChatSessionMode,
  type IAiProvider,
  type IDrone,
  type IProject,
  sourceKindOf,
} from "@gadget/api";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { PolicyField } from "../approvals/policy-field.tsx";
import { CautionCallout } from "../drones/cautions.tsx";
import { BranchField } from "../projects/branch-field.tsx";
import { UncommittedWorkNote } from "../projects/source.tsx";
import { AddModelHelp } from "../providers/add-model-help.tsx";
import { ModelFields } from "../providers/model-fields.tsx";
import { defaultChoiceOf, findModel, type IModelChoice, useProviders } from "../providers/models.ts";
import { chatSessionPath } from "../service/addresses.ts";
import { useChatSessions } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { Dialog, FormDialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/fields.tsx";
import { Loaded } from "../ui/states.tsx";
import { ModeField } from "./modes.tsx";

const TITLE = "New chat session";

interface INewSessionProps {
  project: IProject;
  drone: IDrone;
  onClose(): void;
}

export function NewSessionDialog(props: INewSessionProps): ReactNode {
  const providers = useProviders(props.drone._id);
  if (providers.data?.length) return <NewSessionForm {...props} providers={providers.data} />;
  return (
    <Dialog title={providers.data ? "Add a model first" : TITLE} onClose={props.onClose}>
      <Loaded query={providers}>{() => <AddModelHelp />}</Loaded>
    </Dialog>
  );
}

function NewSessionForm({
  project,
  drone,
  providers,
  onClose,
}: INewSessionProps & { providers: IAiProvider[] }): ReactNode {
  const { api, queryClient } = useServices();
  const navigate = useNavigate();
  const latest = useChatSessions({ projectId: project._id, status: "active", limit: 50 }).data?.[0];
  const [choice, setChoice] = useState<IModelChoice>(() => {
    const lastUsed = latest && { providerId: latest.provider, selectedModel: latest.selectedModel };
    return lastUsed && findModel(providers, lastUsed) ? lastUsed : defaultChoiceOf(providers[0]);
  });
  const [mode, setMode] = useState<ChatSessionMode>("build");
  const [approvals, setApprovals] = useState<Approvals>("auto");
  const [name, setName] = useState("");
  const [branch, setBranch] = useState("");

  async function create(): Promise<void> {
    const baseBranch = branch.trim() || undefined;
    const session = await api.createChatSession({
      body: { projectId: project._id, droneId: drone._id, ...choice, mode, approvals, name, baseBranch },
    });
    queryClient.setQueryData(["session", session._id], session);
    navigate(chatSessionPath(project._id, session._id));
  }

  return (
    <FormDialog title={TITLE} submitLabel="Create" onSubmit={create} onClose={onClose}>
      <CautionCallout drone={drone} />
      <ModelFields providers={providers} choice={choice} onChange={setChoice} />
      <div className="grid gap-4 sm:grid-cols-2">
        <ModeField mode={mode} onChange={setMode} />
        <PolicyField approvals={approvals} onChange={setApprovals} />
      </div>
      <TextField
        label="Name (optional)"
        placeholder="Taken from the first prompt"
        maxLength={120}
        value={name}
        onChange={setName}
      />
      {sourceKindOf(project.gitUrl) !== "empty" && (
        <BranchField project={project} branch={branch} onChange={setBranch} />
      )}
      <UncommittedWorkNote project={project} />
    </FormDialog>
  );
}
