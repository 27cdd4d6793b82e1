import type { IScheduleRun } from "@gadget/api";
import { CircleAlert, CircleCheck, CircleSlash, CircleStop, Clock, type LucideIcon, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Spinner } from "../ui/button.tsx";

const STATUSES: Record<IScheduleRun["status"], { label: string; Icon: LucideIcon | typeof Spinner; tone: string }> = {
  starting: { label: "Starting", Icon: Spinner, tone: "text-ink-faint" },
  skipped: { label: "Skipped", Icon: CircleSlash, tone: "text-warn" },
  notStarted: { label: "Could not start", Icon: CircleAlert, tone: "text-bad" },
  queued: { label: "Waiting for a drone", Icon: Clock, tone: "text-ink-faint" },
  processing: { label: "Running", Icon: Spinner, tone: "text-brand-ink" },
  finished: { label: "Finished", Icon: CircleCheck, tone: "text-good" },
  error: { label: "Failed", Icon: CircleAlert, tone: "text-bad" },
  stopped: { label: "Stopped", Icon: CircleStop, tone: "text-ink-faint" },
  deleted: { label: "Chat session deleted", Icon: Trash2, tone: "text-ink-faint" },
};

export function RunStatus({ run: { status, check } }: { run: IScheduleRun }): ReactNode {
  const { Icon, tone } = STATUSES[check?.status === "failed" ? "error" : status];
  const isTold = check && status === "finished";
  return (
    <span className="flex shrink-0 items-center gap-2">
      <span className={tone}>
        <Icon />
      </span>
      {isTold ? `Check ${check.status}${check.alteredFiles ? " but stale" : ""}` : STATUSES[status].label}
    </span>
  );
}
