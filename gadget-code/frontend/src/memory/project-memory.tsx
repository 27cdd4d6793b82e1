import type { ReactNode } from "react";
import { DocumentList } from "../reference/document-list.tsx";
import { FileIndexState } from "../reference/file-index-state.tsx";
import { TrialSearch } from "../reference/trial-search.tsx";
import { useTitle } from "../ui/use-title.ts";
import { FactSection } from "./fact-section.tsx";

/** What a project's agents start with, and what they can look up. */
export function ProjectMemory({ projectId }: { projectId: string }): ReactNode {
  useTitle("Memory");
  return (
    <>
      <FactSection projectId={projectId} />
      <DocumentList projectId={projectId} />
      <FileIndexState projectId={projectId} />
      <TrialSearch projectId={projectId} />
    </>
  );
}
