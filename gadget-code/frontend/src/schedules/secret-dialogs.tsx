import type { ISavedSchedule, ISchedule } from "@gadget/api";
import { type ReactNode, useState } from "react";
import { useServices } from "../service/services.ts";
import { Button } from "../ui/button.tsx";
import { CommandLine } from "../ui/copy.tsx";
import { Dialog, DialogActions, FormDialog } from "../ui/dialog.tsx";

/** The time makes each body a new one. The same body again would be a replay. */
export function curlLineFor(url: string, secret: string): string {
  const signature = `$(printf %s "$BODY" | openssl dgst -sha256 -hmac "$SECRET" | sed 's/.* //')`;
  return (
    `SECRET=${secret}; BODY="{\\"sentAt\\": $(date +%s)}"; ` +
    `curl '${url.replaceAll("'", "%27")}' -H "X-Hub-Signature-256: sha256=${signature}" --data-binary "$BODY"`
  );
}

export function SecretDialog({ saved, onClose }: { saved: ISavedSchedule; onClose(): void }): ReactNode {
  const { trigger, secret } = saved;
  if (trigger.kind !== "webhook" || !secret) return null;
  return (
    <Dialog title="Copy the secret now" onClose={onClose}>
      <div className="flex flex-col gap-3">
        <p className="text-ink-soft">
          It is shown only this once. In GitHub or Gitea, add a webhook to the repository with this address and secret.
        </p>
        <Labelled label="Address">
          <CommandLine command={trigger.url} copyLabel="Copy address" />
        </Labelled>
        <Labelled label="Secret">
          <CommandLine command={secret} copyLabel="Copy secret" />
        </Labelled>
        <Labelled label="Or from a shell">
          <CommandLine command={curlLineFor(trigger.url, secret)} />
        </Labelled>
        <DialogActions>
          <Button onClick={onClose}>Done</Button>
        </DialogActions>
      </div>
    </Dialog>
  );
}

export function ReplaceSecretDialog({ schedule, onClose }: { schedule: ISchedule; onClose(): void }): ReactNode {
  const { api } = useServices();
  const [saved, setSaved] = useState<ISavedSchedule>();
  if (saved) return <SecretDialog saved={saved} onClose={onClose} />;
  const replace = (): Promise<void> => api.replaceWebhookSecret({ id: schedule._id }).then(setSaved);
  return (
    <FormDialog title="Replace the secret?" submitLabel="Replace" staysOpen onSubmit={replace} onClose={onClose}>
      <p className="text-ink-soft">The present one stops working at once. The address stays the same.</p>
    </FormDialog>
  );
}

function Labelled({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <p className="mb-1.5 field-label">{label}</p>
      {children}
    </div>
  );
}
