import type { ITreeNode } from "@gadget/api";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { chatSessionPath } from "../service/addresses.ts";
import { useServices } from "../service/services.ts";
import { FormDialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/fields.tsx";

export function ForkDialog({ turn, onClose }: { turn: ITreeNode; onClose(): void }): ReactNode {
  const { api } = useServices();
  const navigate = useNavigate();
  const [name, setName] = useState("");
  async function fork(): Promise<void> {
    const { project, _id } = await api.forkChatSession({ id: turn._id, body: { name: name.trim() || undefined } });
    await navigate(chatSessionPath(project, _id));
  }
  return (
    <FormDialog title={`Fork from turn ${turn.position}`} submitLabel="Fork" onClose={onClose} onSubmit={fork}>
      <p className="text-ink-soft">
        A new chat session gets the conversation up to this turn, the files as they were after it, and a git branch of
        its own.
      </p>
      <TextField label="Name" placeholder="Optional" maxLength={120} value={name} onChange={setName} />
    </FormDialog>
  );
}
