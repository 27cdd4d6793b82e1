import clsx from "clsx";
import { Check } from "lucide-react";
import { type ReactNode, useState } from "react";
import { AddDroneButton } from "../drones/add-drone-dialog.tsx";
import { NewProjectDialog } from "../projects/new-project-dialog.tsx";
import { AddModelHelp } from "../providers/add-model-help.tsx";
import { useProviders } from "../providers/models.ts";
import { useDrones, useProjects } from "../service/queries.ts";
import { Button } from "../ui/button.tsx";
import { Section } from "../ui/section.tsx";

export function GettingStarted(): ReactNode {
  const providers = useProviders().data;
  const drones = useDrones().data;
  const projects = useProjects().data;
  const [isCreating, setIsCreating] = useState(false);
  if (!providers || !drones || !projects) return null;

  const doneCount = [providers, drones, projects].filter((items) => items.length > 0).length;
  return (
    <>
      {doneCount < 3 && (
        <Section title="Getting started" action={<span className="caption">{doneCount} of 3 done</span>}>
          <ol className="divide-y">
            <Step number={1} title="Add a model" doneWith={providers}>
              <AddModelHelp />
            </Step>
            <Step number={2} title="Connect a drone" doneWith={drones}>
              <p className="mb-3 text-ink-soft">
                A drone is a machine on which the agent edits files and runs commands.
              </p>
              <AddDroneButton />
            </Step>
            <Step number={3} title="Create a project" doneWith={projects}>
              <p className="mb-3 text-ink-soft">Start from a git URL, a repository on a drone's disk, or nothing.</p>
              <Button size="small" onClick={() => setIsCreating(true)}>
                New project
              </Button>
            </Step>
          </ol>
        </Section>
      )}
      {isCreating && <NewProjectDialog onClose={() => setIsCreating(false)} />}
    </>
  );
}

interface IStepProps {
  number: number;
  title: string;
  doneWith: { name: string }[];
  children: ReactNode;
}

function Step({ number, title, doneWith, children }: IStepProps): ReactNode {
  const isDone = doneWith.length > 0;
  return (
    <li className="px-4 py-3.5">
      <div className="flex items-center gap-3">
        <span
          className={clsx(
            "flex size-5 shrink-0 items-center justify-center rounded-full text-2xs",
            isDone ? "bg-good/15 text-good" : "border border-line-strong text-ink-soft",
          )}
        >
          {isDone ? <Check aria-label="Done" className="size-3" /> : number}
        </span>
        <h3 className={clsx("shrink-0 font-medium", isDone && "text-ink-soft")}>{title}</h3>
        <span className="ml-auto truncate text-ink-faint">{doneWith.map(({ name }) => name).join(", ")}</span>
      </div>
      {!isDone && <div className="mt-2 sm:pl-8">{children}</div>}
    </li>
  );
}
