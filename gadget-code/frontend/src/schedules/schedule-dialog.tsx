import type { IAiProvider, ISavedSchedule, ISchedule, ITiming } from "@gadget/api";
import { type ReactNode, useState } from "react";
import { ModeField } from "../chat-sessions/modes.tsx";
import { AddModelHelp } from "../providers/add-model-help.tsx";
import { ModelSelector } from "../providers/model-fields.tsx";
import { defaultChoiceOf, type IModelChoice, useProviders } from "../providers/models.ts";
import { useServices } from "../service/services.ts";
import { Dialog, FormDialog } from "../ui/dialog.tsx";
import { ChoiceField, TextAreaField, TextField } from "../ui/fields.tsx";
import { Loaded } from "../ui/states.tsx";
import { SecretDialog } from "./secret-dialogs.tsx";
import { TimingFields } from "./timing-fields.tsx";

const TRIGGERS = [
  { value: "cron", label: "At set times" },
  { value: "webhook", label: "On a webhook" },
] as const;
const WEBHOOK_HINT = "Each signed delivery starts a run, with its body attached as untrusted data.";

interface IScheduleDialogProps {
  projectId: string;
  /** Without one, it makes a new one. */
  schedule?: ISchedule;
  onClose(saved?: ISchedule): void;
}

export function ScheduleDialog(props: IScheduleDialogProps): ReactNode {
  const providers = useProviders();
  const title = props.schedule ? "Edit schedule" : "New schedule";
  if (providers.data && (props.schedule || providers.data.length > 0)) {
    return <ScheduleForm {...props} title={title} providers={providers.data} />;
  }
  return (
    <Dialog title={providers.data ? "Add a model first" : title} onClose={() => props.onClose()}>
      <Loaded query={providers}>{() => <AddModelHelp />}</Loaded>
    </Dialog>
  );
}

function ScheduleForm(props: IScheduleDialogProps & { title: string; providers: IAiProvider[] }): ReactNode {
  const { projectId, schedule, title, providers, onClose } = props;
  const { api, queryClient } = useServices();
  const [name, setName] = useState(schedule?.name ?? "");
  const [prompt, setPrompt] = useState(schedule?.prompt ?? "");
  const [choice, setChoice] = useState<IModelChoice>(schedule ?? defaultChoiceOf(providers[0]));
  const [mode, setMode] = useState(schedule?.mode ?? "build");
  const [kind, setKind] = useState(schedule?.trigger.kind ?? "cron");
  const [timing, setTiming] = useState(() => firstTimingOf(schedule));
  const [withSecret, setWithSecret] = useState<ISavedSchedule>();

  async function save(): Promise<void> {
    const { providerId, selectedModel } = choice;
    const trigger = kind === "cron" ? { kind, ...timing } : { kind };
    const body = { name, prompt, providerId, selectedModel, mode, trigger };
    const saved = await (schedule
      ? api.updateSchedule({ id: schedule._id, body })
      : api.createSchedule({ id: projectId, body }));
    await queryClient.invalidateQueries({ queryKey: ["schedules", projectId] });
    if (saved.secret) setWithSecret(saved);
    else onClose(saved);
  }

  if (withSecret) return <SecretDialog saved={withSecret} onClose={() => onClose(withSecret)} />;
  return (
    <FormDialog
      title={title}
      submitLabel={schedule ? "Save" : "Create"}
      staysOpen
      onSubmit={save}
      onClose={() => onClose()}
    >
      <TextField label="Name" required maxLength={120} placeholder="Nightly triage" value={name} onChange={setName} />
      <TextAreaField
        label="Prompt"
        hint="It runs unattended: whatever would need your approval is refused."
        required
        rows={3}
        placeholder="Run the tests, and fix any that fail."
        value={prompt}
        onChange={setPrompt}
      />
      <div className="grid gap-4 sm:grid-cols-2">
        <ModelSelector providers={providers} choice={choice} disabled={false} onChange={setChoice} />
        <ModeField mode={mode} onChange={setMode} />
      </div>
      <ChoiceField
        label="Runs"
        hint={kind === "webhook" && WEBHOOK_HINT}
        choices={TRIGGERS}
        value={kind}
        onChange={setKind}
      />
      {kind === "cron" && <TimingFields timing={timing} onChange={setTiming} />}
    </FormDialog>
  );
}

function firstTimingOf(schedule: ISchedule | undefined): ITiming {
  if (schedule?.trigger.kind === "cron") return { cron: schedule.trigger.cron, timeZone: schedule.trigger.timeZone };
  return { cron: "0 9 * * MON-FRI", timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone };
}
