import type { IProject, ISchedule } from "@gadget/api";
import { CalendarClock, Ellipsis, KeyRound, Pause, Pencil, Play, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useNavigate } from "react-router";
import { toast } from "sonner";
import { useInbox } from "../home/inbox.ts";
import { schedulesPath } from "../service/addresses.ts";
import { useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";
import { Button } from "../ui/button.tsx";
import { Menu, MenuItem } from "../ui/menu.tsx";
import { RemovalDialog } from "../ui/removal-dialog.tsx";
import { Section } from "../ui/section.tsx";
import { useTitle } from "../ui/use-title.ts";
import { RunList } from "./run-list.tsx";
import { ScheduleDialog } from "./schedule-dialog.tsx";
import { ScheduleFacts } from "./schedule-facts.tsx";
import { ReplaceSecretDialog } from "./secret-dialogs.tsx";

export function ScheduleView({ project, schedule }: { project: IProject; schedule: ISchedule }): ReactNode {
  const { api } = useServices();
  const navigate = useNavigate();
  const { _id: id, name, isPaused } = schedule;
  const [dialog, setDialog] = useState<"edit" | "secret" | "delete">();
  const close = (): void => setDialog(undefined);
  const pause = useAction(() => api.updateSchedule({ id, body: { isPaused: !isPaused } }));
  const run = useAction(async () => {
    const { status, reason } = await api.runSchedule({ id });
    if (status === "skipped") toast.warning(`${reason} Let it end, or stop it.`);
  });
  useReadFailure(id);
  useTitle(name);

  async function remove(): Promise<void> {
    await api.deleteSchedule({ id });
    await navigate(schedulesPath(project._id), { replace: true });
  }

  const actions = (
    <div className="flex items-center gap-1.5">
      <Button size="small" icon={Play} isBusy={run.isPending} onClick={() => run.mutate()}>
        Run now
      </Button>
      <Button
        size="small"
        icon={isPaused ? CalendarClock : Pause}
        isBusy={pause.isPending}
        onClick={() => pause.mutate()}
      >
        {isPaused ? "Resume" : "Pause"}
      </Button>

      <Menu
        align="end"
        trigger={<Button variant="quiet" size="icon" icon={Ellipsis} aria-label="More for this schedule" />}
      >
        <MenuItem icon={Pencil} onSelect={() => setDialog("edit")}>
          Edit
        </MenuItem>
        {schedule.trigger.kind === "webhook" && (
          <MenuItem icon={KeyRound} onSelect={() => setDialog("secret")}>
            Replace the secret
          </MenuItem>
        )}
        <MenuItem icon={Trash2} isDanger onSelect={() => setDialog("delete")}>
          Delete
        </MenuItem>
      </Menu>
    </div>
  );
  return (
    <>
      <Section title={name} action={actions}>
        <ScheduleFacts schedule={schedule} />
      </Section>
      <RunList schedule={schedule} />
      {dialog === "edit" && <ScheduleDialog projectId={project._id} schedule={schedule} onClose={close} />}
      {dialog === "secret" && <ReplaceSecretDialog schedule={schedule} onClose={close} />}
      {dialog === "delete" && (
        <RemovalDialog verb="Delete" name={name} remove={remove} onClose={close}>
          It never runs again. The chat sessions of its runs stay, and one that is running goes on.
        </RemovalDialog>
      )}
    </>
  );
}

/** This page tells why a run could not start, so the inbox need not. A tab in the background is read by nobody. */
function useReadFailure(scheduleId: string): void {
  const { api } = useServices();
  const through = useInbox().data?.find(({ schedule }) => schedule === scheduleId)?.endedAt;
  useEffect(() => {
    if (through && document.hasFocus()) api.markInboxRead({ body: { scheduleId, through } }).catch(() => undefined);
  }, [api, scheduleId, through]);
}
