import { type IProject, sourceKindOf } from "@gadget/api";
import type { ReactNode } from "react";
import { Callout } from "../ui/callout.tsx";

export const UNCOMMITTED_WORK =
  "Uncommitted work is not included: a chat session starts from the last commit in that folder.";

export function UncommittedWorkNote({ project }: { project: IProject | undefined }): ReactNode {
  return project && sourceKindOf(project.gitUrl) === "local" && <Callout tone="info">{UNCOMMITTED_WORK}</Callout>;
}
