import type { IAiProvider } from "@gadget/api";
import { type ReactNode, useState } from "react";
import { PolicyField } from "../approvals/policy-field.tsx";
import { ModelFields } from "../providers/model-fields.tsx";
import { useServices } from "../service/services.ts";
import { FormDialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/fields.tsx";
import { ModeField } from "./modes.tsx";
import type { ISessionDialogProps } from "./session-menu.tsx";

export function SettingsDialog({
  session,
  providers,
  onClose,
}: ISessionDialogProps & { providers: IAiProvider[] }): ReactNode {
  const { api } = useServices();
  const [original] = useState({ providerId: session.provider, selectedModel: session.selectedModel });
  const [choice, setChoice] = useState(original);
  const [name, setName] = useState(session.name);
  const [mode, setMode] = useState(session.mode);
  const [approvals, setApprovals] = useState(session.approvals);
  // Only what was edited: an untouched name is still taken from the first prompt, and a vanished model blocks nothing.
  const body = { mode, approvals, ...(name !== session.name && { name }), ...(choice !== original && choice) };
  return (
    <FormDialog
      title="Session settings"
      submitLabel="Save"
      onSubmit={() => api.updateChatSession({ id: session._id, body })}
      onClose={onClose}
    >
      <TextField label="Name" required maxLength={120} value={name} onChange={setName} />
      <ModelFields providers={providers} choice={choice} onChange={setChoice} />
      <div className="grid gap-4 sm:grid-cols-2">
        <ModeField mode={mode} onChange={setMode} />
        <PolicyField approvals={approvals} onChange={setApprovals} />
      </div>
      <p className="text-ink-faint text-xs">Changes apply from your next prompt.</p>
    </FormDialog>
  );
}
