import type { ITreeTurn } from "@gadget/api";
import { type ReactNode, useState } from "react";
import { useServices } from "../service/services.ts";
import { FormDialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/fields.tsx";

/** `first` is the branch's first turn. */
export function NameDialog({ first, onClose }: { first: ITreeTurn; onClose(): void }): ReactNode {
  const { api } = useServices();
  const [name, setName] = useState(first.branchName ?? "");
  return (
    <FormDialog
      title="Name this branch"
      submitLabel="Save"
      onClose={onClose}
      onSubmit={() => api.nameBranch({ id: first._id, body: { name } })}
    >
      <TextField
        label="Name"
        hint="It shows in the tree. The git branch keeps its own."
        maxLength={120}
        value={name}
        onChange={setName}
      />
    </FormDialog>
  );
}
