import type { IInboxItem } from "@gadget/api";
import clsx from "clsx";
import { CheckCheck, CircleAlert, CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useProject } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";
import { Button } from "../ui/button.tsx";
import { wholeNumber } from "../ui/format.ts";
import { LineCounts } from "../ui/marks.tsx";
import { Section } from "../ui/section.tsx";
import { Age } from "../ui/time-ago.tsx";
import { describeOutcome, pathOfOutcome } from "./inbox.ts";

export function DoneSection({ items }: { items: IInboxItem[] }): ReactNode {
  const { api } = useServices();
  const markRead = useAction((through: string) => api.markInboxRead({ body: { through } }));
  const [newest] = items;
  if (!newest) return null;
  return (
    <Section
      title="Done"
      action={
        <Button
          variant="quiet"
          size="small"
          icon={CheckCheck}
          isBusy={markRead.isPending}
          onClick={() => markRead.mutate(newest.endedAt)}
        >
          Mark all read
        </Button>
      }
    >
      <ul className="divide-y">
        {items.map((item) => (
          <DoneRow key={item.session ?? item.schedule} item={item} />
        ))}
      </ul>
    </Section>
  );
}

function DoneRow({ item }: { item: IInboxItem }): ReactNode {
  const project = useProject(item.project);
  const hasFailed = item.status === "error" || item.check?.status === "failed";
  const unnamed = item.fileCount - item.files.length;
  return (
    <li>
      <Link to={pathOfOutcome(item)} className="list-row">
        {hasFailed ? <CircleAlert className="text-bad" /> : <CircleCheck className="text-good" />}
        <span className="min-w-0 flex-1">
          <span className="block truncate font-medium">{item.name}</span>
          <span className="wrap-anywhere line-clamp-2 text-ink-faint text-xs">
            {project?.name} · <span className={clsx(hasFailed && "text-bad")}>{describeOutcome(item)}</span>
            {Boolean(item.check?.changedTests.length) && (
              <span className="text-warn"> · Tests or the check changed</span>
            )}
          </span>
          {item.fileCount > 0 && (
            <span className="mt-1 flex flex-wrap items-center gap-x-4 text-ink-faint text-xs">
              {item.files.map((file) => (
                <span key={file.path} className="flex min-w-0 items-center gap-1.5">
                  <span className="code truncate text-ink-soft">{file.path}</span>{" "}
                  {!file.isBinary && <LineCounts {...file} />}
                </span>
              ))}
              {unnamed > 0 && `and ${wholeNumber(unnamed)} more`}
            </span>
          )}
        </span>
        <Age time={item.endedAt} />
      </Link>
    </li>
  );
}
