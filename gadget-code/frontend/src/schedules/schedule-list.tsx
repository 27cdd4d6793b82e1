import type { IListedSchedule, IProject } from "@gadget/api";
import { CalendarClock, Plus, Webhook } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router";
import { schedulesPath } from "../service/addresses.ts";
import { Button } from "../ui/button.tsx";
import { Badge } from "../ui/marks.tsx";
import { Section } from "../ui/section.tsx";
import { EmptyState } from "../ui/states.tsx";
import { useTitle } from "../ui/use-title.ts";
import { RunStatus } from "./run-status.tsx";
import { ScheduleDialog } from "./schedule-dialog.tsx";

export function ScheduleList({ project, schedules }: { project: IProject; schedules: IListedSchedule[] }): ReactNode {
  const navigate = useNavigate();
  const [isCreating, setIsCreating] = useState(false);
  useTitle("Schedules");
  return (
    <Section
      title="Schedules"
      lead="Saved prompts that run unattended: at set times, or when a webhook calls."
      action={
        <Button size="small" icon={Plus} onClick={() => setIsCreating(true)}>
          New schedule
        </Button>
      }
    >
      {schedules.length === 0 ? (
        <EmptyState icon={CalendarClock} title="No schedules yet">
          Save a prompt with New schedule. Each result arrives on Home.
        </EmptyState>
      ) : (
        <ul aria-label="Schedules" className="divide-y">
          {schedules.map((schedule) => (
            <ScheduleRow key={schedule._id} schedule={schedule} />
          ))}
        </ul>
      )}
      {isCreating && (
        <ScheduleDialog
          projectId={project._id}
          onClose={(saved) => (saved ? navigate(schedulesPath(project._id, saved._id)) : setIsCreating(false))}
        />
      )}
    </Section>
  );
}

function ScheduleRow({ schedule }: { schedule: IListedSchedule }): ReactNode {
  const { _id, project, name, trigger, isPaused, lastRun } = schedule;
  const Icon = trigger.kind === "cron" ? CalendarClock : Webhook;
  return (
    <li>
      <Link to={schedulesPath(project, _id)} className="list-row">
        <Icon className="text-ink-faint" />
        <span className="flex min-w-0 flex-1 gap-x-4 gap-y-1 max-sm:flex-col sm:items-center">
          <span className="min-w-0 flex-1">
            <span className="flex items-center gap-2">
              <span className="truncate font-medium">{name}</span>
              {isPaused && <Badge>Paused</Badge>}
            </span>
            <span className="block text-ink-faint text-xs sm:truncate">
              {trigger.kind === "cron" ? `${trigger.description} · ${trigger.timeZone}` : "When its webhook is called"}
            </span>
          </span>
          <span className="text-ink-soft text-xs">{lastRun ? <RunStatus run={lastRun} /> : "No runs yet"}</span>
        </span>
      </Link>
    </li>
  );
}
