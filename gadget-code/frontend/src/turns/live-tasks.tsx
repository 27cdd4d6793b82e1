import type { ITask } from "@gadget/api";
import { currentTaskOf, doneOf } from "@gadget/api";
import clsx from "clsx";
import { ChevronUp, ListChecks } from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import { TaskList } from "../tool-calls/task-list.tsx";

/** The running turn's task list, which stays in view under the transcript. */
export const LiveTasks = memo(function LiveTasks({ tasks }: { tasks: ITask[] }): ReactNode {
  const [isOpen, setIsOpen] = useState(() => matchMedia("(min-width: 40rem) and (min-height: 40rem)").matches);
  return (
    <div className="mx-auto w-full max-w-3xl px-6 pb-2 max-sm:px-3">
      <section aria-label="Tasks" className="animate-appear overflow-hidden rounded-lg border bg-panel">
        <button
          type="button"
          aria-expanded={isOpen}
          className="flex h-8 w-full items-center gap-2.5 px-3 text-left -outline-offset-2 hover:bg-hover max-sm:h-9"
          onClick={() => setIsOpen(!isOpen)}
        >
          <ListChecks className="text-ink-faint" />
          <span className="truncate font-medium">{(!isOpen && currentTaskOf(tasks)) || "Tasks"}</span>{" "}
          <span className="ml-auto shrink-0 text-ink-faint text-xs tabular-nums">{doneOf(tasks)}</span>
          <ChevronUp className={clsx("text-ink-faint transition-transform", isOpen && "rotate-180")} />
        </button>
        {isOpen && (
          <div ref={(box) => showCurrent(box)} className="max-h-40 overflow-y-auto border-t">
            <TaskList tasks={tasks} />
          </div>
        )}
      </section>
    </div>
  );
});

/** Passed as a new function each time, so that it runs again for each new list. */
function showCurrent(box: HTMLElement | null): void {
  box?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
}
