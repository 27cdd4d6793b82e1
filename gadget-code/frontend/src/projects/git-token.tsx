import type { IProject } from "@gadget/api";
import { type ReactNode, useState } from "react";
import { useServices } from "../service/services.ts";
import { Button } from "../ui/button.tsx";
import { FormDialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/fields.tsx";
import { RemovalDialog } from "../ui/removal-dialog.tsx";

export function takesGitToken(gitUrl: string): boolean {
  return /^https:\/\//i.test(gitUrl);
}

interface IGitTokenFieldProps {
  isOptional?: boolean;
  value: string;
  onChange(value: string): void;
}

export function GitTokenField({ isOptional, ...field }: IGitTokenFieldProps): ReactNode {
  return (
    <TextField
      label={isOptional ? "Git token (optional)" : "Git token"}
      hint="An access token for a private repository. It is stored encrypted, and never shown again."
      type="password"
      // Otherwise the browser fills in the password of this site.
      autoComplete="new-password"
      {...field}
    />
  );
}

export function GitToken({ project }: { project: IProject }): ReactNode {
  const { api } = useServices();
  const [dialog, setDialog] = useState<"set" | "remove">();
  const close = (): void => setDialog(undefined);
  const save = (gitToken: string): Promise<unknown> => api.updateProject({ id: project._id, body: { gitToken } });
  return (
    <section aria-label="Git token" className="flex flex-wrap items-center gap-2 p-4">
      <div className="flex-1 max-sm:basis-full">
        <h3 className="font-medium text-ink-soft text-xs">Git token</h3>
        <p className="mt-0.5 text-ink-faint text-xs">
          {project.hasGitToken
            ? "A token is stored. Drones fetch the repository with it."
            : "None. Your own drones use their own git credentials; a shared drone needs one for a private repository."}
        </p>
      </div>
      <Button onClick={() => setDialog("set")}>{project.hasGitToken ? "Replace" : "Set a token"}</Button>
      {project.hasGitToken && <Button onClick={() => setDialog("remove")}>Remove</Button>}
      {dialog === "set" && <SetTokenDialog save={save} onClose={close} />}
      {dialog === "remove" && (
        <RemovalDialog verb="Remove" name="Git token" remove={() => save("")} onClose={close}>
          Drones will no longer fetch the repository with it. The token itself stays valid until you revoke it at your
          git host.
        </RemovalDialog>
      )}
    </section>
  );
}

function SetTokenDialog({ save, onClose }: { save(token: string): Promise<unknown>; onClose(): void }): ReactNode {
  const [token, setToken] = useState("");
  return (
    <FormDialog
      title="Set the project's token"
      submitLabel="Save"
      canSubmit={token.trim() !== ""}
      onSubmit={() => save(token)}
      onClose={onClose}
    >
      <GitTokenField value={token} onChange={setToken} />
    </FormDialog>
  );
}
