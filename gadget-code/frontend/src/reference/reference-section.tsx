import type { ReactNode } from "react";
import { DocumentList } from "./document-list.tsx";
import { FileIndexState } from "./file-index-state.tsx";
import { TrialSearch } from "./trial-search.tsx";

/** What a project's agents can look up. */
export function ReferenceSection({ projectId }: { projectId: string }): ReactNode {
  return (
    <div className="flex flex-col gap-8">
      <DocumentList projectId={projectId} />
      <FileIndexState projectId={projectId} />
      <TrialSearch projectId={projectId} />
    </div>
  );
}
