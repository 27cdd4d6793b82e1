import type { IProject } from "@gadget/api";
import { type ReactNode, useState } from "react";
import { useServices } from "../service/services.ts";
import { Button } from "../ui/button.tsx";
import { FormDialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/fields.tsx";
import { RemovalDialog } from "../ui/removal-dialog.tsx";
import { Section } from "../ui/section.tsx";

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
    <Section title="Git token">
      <div className="list-row flex-wrap gap-2">
        <p className="flex-1 text-ink-soft max-sm:basis-full">
          {project.hasGitToken
            ? "A token is stored. Drones fetch the repository with it."
            : "None. Your own drones use their own git credentials; a shared drone needs one for a private repository."}
        </p>
        <Button size="small" onClick={() => setDialog("set")}>
          {project.hasGitToken ? "Replace" : "Set a token"}
        </Button>
        {project.hasGitToken && (
          <Button size="small" onClick={() => setDialog("remove")}>
            Remove
          </Button>
        )}
      </div>
      {dialog === "set" && <SetTokenDialog save={save} onClose={close} />}
      {dialog === "remove" && (
        <RemovalDialog verb="Remove" name="Git token" remove={() => save("")} onClose={close}>
          Drones will no longer fetch the repository with it. The token itself stays valid until you revoke it at your
          git host.
        </RemovalDialog>
      )}
    </Section>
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
