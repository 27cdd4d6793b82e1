import type { IChangedFile, IRevert } from "@gadget/api";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { applyChange } from "../service/changes.ts";
import { useServices } from "../service/services.ts";
import { RemovalDialog } from "../ui/removal-dialog.tsx";

export interface IAskedRevert {
  file: IChangedFile;
  revert: IRevert;
}

interface IRevertDialogProps extends IAskedRevert {
  sessionId: string;
  turnId: string | undefined;
  onClose(): void;
}

function effectOf({ file, revert, turnId }: IRevertDialogProps): string {
  const then = turnId ? "before this turn" : "on the base branch";
  if (revert.hunk !== undefined)
    return `This hunk's lines go back to how they were ${then}. The rest of the file stays.`;
  if (file.status === "added") return "The file is deleted.";
  if (file.status === "deleted") return `The file comes back as it was ${then}.`;
  const rename = file.oldPath === undefined ? "" : ` It becomes ${file.oldPath} again.`;
  if (turnId) return `This turn's changes to the file are taken back, and later ones stay.${rename}`;
  return `The file goes back to how it was ${then}. Your own edits to it go too.${rename}`;
}

export function RevertDialog(props: IRevertDialogProps): ReactNode {
  const { sessionId, turnId, file, revert, onClose } = props;
  const { api, queryClient } = useServices();

  async function run(): Promise<void> {
    await api
      .revertChange({ id: sessionId, body: { ...revert, turnId } })
      // A refusal may mean that what is on show is out of date.
      .finally(() => applyChange(queryClient, { kind: "checkout", sessionId }));
    if (turnId) toast("Reverted in the files. This turn's diff still shows what the turn did.");
  }

  return (
    <RemovalDialog verb="Revert" name={file.path} remove={run} onClose={onClose}>
      {effectOf(props)} The agent is told with your next prompt.
    </RemovalDialog>
  );
}
