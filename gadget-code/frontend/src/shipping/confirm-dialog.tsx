import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { ErrorCallout } from "../ui/callout.tsx";
import { Dialog, DialogActions } from "../ui/dialog.tsx";

interface IConfirmDialogProps {
  title: string;
  verb: string;
  confirm(): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

export function ConfirmDialog({ title, verb, confirm, onClose, children }: IConfirmDialogProps): ReactNode {
  const action = useMutation({ mutationFn: confirm, onSuccess: onClose });
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="@container flex flex-col gap-4 text-ink-soft">
        {children}
        <ErrorCallout error={action.error} />
        <DialogActions>
          <Button onClick={onClose}>Back</Button>
          <Button variant="danger" isBusy={action.isPending} onClick={() => action.mutate()}>
            {verb}
          </Button>
        </DialogActions>
      </div>
    </Dialog>
  );
}
