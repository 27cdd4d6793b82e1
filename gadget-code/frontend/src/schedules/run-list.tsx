import type { ISchedule, IScheduleRun } from "@gadget/api";
import { History } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { chatSessionPath } from "../service/addresses.ts";
import { dateAndTime } from "../ui/format.ts";
import { Section } from "../ui/section.tsx";
import { EmptyState, Loaded } from "../ui/states.tsx";
import { Age } from "../ui/time-ago.tsx";
import { useRuns } from "./queries.ts";
import { RunStatus } from "./run-status.tsx";

const LATE_MS = 2 * 60_000;

export function RunList({ schedule }: { schedule: ISchedule }): ReactNode {
  return (
    <Section title="Recent runs">
      <Loaded query={useRuns(schedule._id)}>
        {(runs) =>
          runs.length === 0 ? (
            <EmptyState icon={History} title="No runs yet">
              Try it with Run now. Each run is a chat session, and its result arrives on Home.
            </EmptyState>
          ) : (
            <ul className="divide-y">
              {runs.map((run) => (
                <RunRow key={run._id} projectId={schedule.project} run={run} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Section>
  );
}

function RunRow({ projectId, run }: { projectId: string; run: IScheduleRun }): ReactNode {
  const sessionId = run.session ?? run.blockedBy;
  const content = (
    <>
      <span className="min-w-0 flex-1">
        <span className="flex flex-wrap items-center gap-x-3">
          <RunStatus run={run} />
          <span className="wrap-anywhere text-ink-faint text-xs">{causeOf(run)}</span>
        </span>
        {Boolean(run.check?.changedTests.length) && (
          <span className="block pl-5.5 text-warn text-xs">Tests or the check changed</span>
        )}
        {run.reason && <span className="wrap-anywhere line-clamp-4 pl-5.5 text-ink-soft text-xs">{run.reason}</span>}
      </span>
      <Age time={run.createdAt} />
    </>
  );
  if (!sessionId) return <li className="list-row">{content}</li>;
  return (
    <li>
      <Link to={chatSessionPath(projectId, sessionId)} className="list-row">
        {content}
      </Link>
    </li>
  );
}

function causeOf({ cause, event, dueAt, createdAt }: IScheduleRun): string {
  if (cause === "manual") return "By hand";
  if (!dueAt) return event ? `Webhook: ${event}` : "Webhook";
  const isLate = Date.parse(createdAt) - Date.parse(dueAt) > LATE_MS;
  return isLate ? `Late: due ${dateAndTime(dueAt)}` : "On schedule";
}
