import { type ReactNode, useState } from "react";
import { useServices } from "../service/services.ts";
import { Button } from "../ui/button.tsx";
import { CommandLine } from "../ui/copy.tsx";
import { Dialog, DialogActions, FormDialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/fields.tsx";

export function NewTokenDialog({ onClose }: { onClose(): void }): ReactNode {
  const { api, queryClient } = useServices();
  const [name, setName] = useState("");
  const [token, setToken] = useState<string>();

  async function create(): Promise<void> {
    setToken((await api.createApiToken({ body: { name } })).token);
    void queryClient.invalidateQueries({ queryKey: ["tokens"] });
  }

  if (!token) {
    return (
      <FormDialog title="New API token" submitLabel="Create" staysOpen onSubmit={create} onClose={onClose}>
        <TextField label="Name" required maxLength={120} placeholder="Nightly build" value={name} onChange={setName} />
      </FormDialog>
    );
  }
  return (
    <Dialog title="Copy your token now" onClose={onClose}>
      <div className="flex flex-col gap-3">
        <p className="text-ink-soft">It is shown only this once, because the service stores just its hash.</p>
        <CommandLine command={token} copyLabel="Copy token" />
        <p className="text-ink-faint text-xs">
          Send it in the header <span className="code">Authorization: Bearer TOKEN</span>.
        </p>
        <DialogActions>
          <Button onClick={onClose}>Done</Button>
        </DialogActions>
      </div>
    </Dialog>
  );
}
