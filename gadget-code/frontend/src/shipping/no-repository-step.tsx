import { ArrowUpFromLine } from "lucide-react";
import { type ReactNode, useState } from "react";
import { EditProjectDialog } from "../projects/project-dialogs.tsx";
import { Button } from "../ui/button.tsx";
import { Step } from "./step.tsx";
import type { IStepProps } from "./use-shipping.ts";

export function NoRepositoryStep({ project, isNext }: IStepProps): ReactNode {
  const [isEditing, setIsEditing] = useState(false);
  return (
    <Step
      icon={ArrowUpFromLine}
      title="Push"
      state="This project has no repository. Create an empty one on your git host and give the project its URL, or download a patch."
      isNext={isNext}
      isDone={false}
    >
      <Button variant={isNext ? "primary" : "plain"} className="self-start" onClick={() => setIsEditing(true)}>
        Add a repository…
      </Button>
      {isEditing && <EditProjectDialog project={project} onClose={() => setIsEditing(false)} />}
    </Step>
  );
}
