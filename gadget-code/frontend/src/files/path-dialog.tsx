import { type ReactNode, useState } from "react";
import { FormDialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/fields.tsx";
import { nameOf, tidyPath } from "./paths.ts";

interface IPathDialogProps {
  title: string;
  submitLabel: string;
  initial: string;
  onSubmit(path: string): Promise<unknown>;
  onClose(): void;
}

export function PathDialog({ initial, onSubmit, ...dialog }: IPathDialogProps): ReactNode {
  const [typed, setTyped] = useState(initial);
  const path = tidyPath(typed);
  return (
    <FormDialog {...dialog} canSubmit={path !== "" && path !== tidyPath(initial)} onSubmit={() => onSubmit(path)}>
      <TextField
        label="Path"
        hint="From the top of the project. Missing folders are created."
        autoCapitalize="off"
        value={typed}
        onChange={setTyped}
        onFocus={({ target }) => {
          if (typed !== initial) return;
          const name = nameOf(initial);
          const start = initial.length - name.length;
          target.setSelectionRange(start, start + name.replace(/(?<=.)\.[^.]*$/, "").length);
        }}
      />
    </FormDialog>
  );
}
