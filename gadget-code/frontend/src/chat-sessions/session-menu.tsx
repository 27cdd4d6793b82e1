import type { IChatSession } from "@gadget/api";
import { Archive, ArchiveRestore, Ellipsis, Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { EXPORTS, useExport } from "../export/use-export.ts";
import { projectPath } from "../service/addresses.ts";
import { useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";
import { Button } from "../ui/button.tsx";
import { FormDialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/fields.tsx";
import { countOf } from "../ui/format.ts";
import { Menu, MenuItem } from "../ui/menu.tsx";
import { RemovalDialog } from "../ui/removal-dialog.tsx";

const DIALOGS = { rename: RenameDialog, archive: ArchiveDialog, delete: DeleteDialog };

export function SessionMenu({ session }: { session: IChatSession }): ReactNode {
  const { api } = useServices();
  const unarchive = useAction(() => api.unarchiveChatSession({ id: session._id }));
  const exportAs = useExport(session._id);
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  const OpenDialog = dialog && DIALOGS[dialog];
  return (
    <>
      <Menu trigger={<Button variant="quiet" size="icon" icon={Ellipsis} aria-label="More actions" />}>
        <MenuItem icon={Pencil} onSelect={() => setDialog("rename")}>
          Rename
        </MenuItem>
        {EXPORTS.map(({ format, name, icon }) => (
          <MenuItem key={format} icon={icon} onSelect={() => exportAs(format)}>
            {name}
          </MenuItem>
        ))}
        {session.status === "active" ? (
          <MenuItem icon={Archive} onSelect={() => setDialog("archive")}>
            Archive
          </MenuItem>
        ) : (
          <MenuItem icon={ArchiveRestore} onSelect={() => unarchive.mutate()}>
            Unarchive
          </MenuItem>
        )}
        <MenuItem icon={Trash2} isDanger onSelect={() => setDialog("delete")}>
          Delete
        </MenuItem>
      </Menu>
      {OpenDialog && <OpenDialog session={session} onClose={() => setDialog(undefined)} />}
    </>
  );
}

export interface ISessionDialogProps {
  session: IChatSession;
  onClose(): void;
}

function RenameDialog({ session, onClose }: ISessionDialogProps): ReactNode {
  const { api } = useServices();
  const [name, setName] = useState(session.name);
  return (
    <FormDialog
      title="Rename chat session"
      submitLabel="Save"
      onSubmit={() => api.updateChatSession({ id: session._id, body: { name } })}
      onClose={onClose}
    >
      <TextField
        label="Name"
        required
        maxLength={120}
        value={name}
        onChange={setName}
        onFocus={(event) => event.target.select()}
      />
    </FormDialog>
  );
}

/** The service cannot warn of it, since only this browser has it. */
function UnsentWorkNote({ session }: { session: IChatSession }): ReactNode {
  const { unsentWork } = useServices();
  const [files, comments] = [unsentWork.count(session._id, "file"), unsentWork.count(session._id, "comment")];
  const work = [files && countOf(files, "unsaved file"), comments && countOf(comments, "unsent comment")].filter(
    Boolean,
  );
  return work.length > 0 && <strong className="font-medium text-warn">You have {work.join(" and ")} in it.</strong>;
}

function ArchiveDialog({ session, onClose }: ISessionDialogProps): ReactNode {
  const { api } = useServices();
  return (
    <RemovalDialog
      verb="Archive"
      name={session.name}
      remove={(force) => api.archiveChatSession({ id: session._id, query: { force } })}
      onClose={onClose}
    >
      The conversation stays, read-only. Its checkout and checkpoints are freed. <UnsentWorkNote session={session} />
    </RemovalDialog>
  );
}

function DeleteDialog({ session, onClose }: ISessionDialogProps): ReactNode {
  const { api, unsentWork } = useServices();
  const navigate = useNavigate();

  async function remove(force: boolean): Promise<void> {
    await api.deleteChatSession({ id: session._id, query: { force } });
    unsentWork.forget(session._id);
    navigate(projectPath(session.project), { replace: true });
  }

  return (
    <RemovalDialog verb="Delete" name={session.name} remove={remove} onClose={onClose}>
      The conversation, its checkout and its checkpoints are deleted for good. <UnsentWorkNote session={session} />
    </RemovalDialog>
  );
}
