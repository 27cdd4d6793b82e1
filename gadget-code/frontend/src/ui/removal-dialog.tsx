import { hasCode } from "@gadget/api";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { Callout, ErrorCallout } from "./callout.tsx";
import { Dialog, DialogActions } from "./dialog.tsx";

interface IRemovalDialogProps {
  verb: "Archive" | "Clear" | "Delete" | "Discard" | "Forget" | "Remove" | "Revert" | "Revoke" | "Unlink";
  name: string;
  remove(force: boolean): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

/** Asks once, and asks again when the service answers that unshipped work would be lost. */
export function RemovalDialog({ verb, name, remove, onClose, children }: IRemovalDialogProps): ReactNode {
  const removal = useMutation({ mutationFn: remove, onSuccess: onClose });
  const isAskingAgain = hasCode(removal.error, "unshipped_work");
  return (
    <Dialog title={`${verb} “${name}”?`} onClose={onClose}>
      <div className="flex flex-col gap-4">
        <p className="text-ink-soft">{children}</p>
        {isAskingAgain ? (
          <Callout tone="warning">{removal.error?.message}</Callout>
        ) : (
          <ErrorCallout error={removal.error} />
        )}
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button
            // Neither a held Enter nor the second click of a double click may answer a warning that nobody has read.
            key={String(isAskingAgain)}
            variant={verb !== "Archive" || isAskingAgain ? "danger" : "primary"}
            isBusy={removal.isPending}
            onClick={(event) => (isAskingAgain && event.detail > 1) || removal.mutate(isAskingAgain)}
          >
            {isAskingAgain ? `${verb} anyway` : verb}
          </Button>
        </DialogActions>
      </div>
    </Dialog>
  );
}
