import { FolderSearch } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useServices } from "../service/services.ts";
import { Button } from "../ui/button.tsx";
import { countOf, fileSize, wholeNumber } from "../ui/format.ts";
import { RemovalDialog } from "../ui/removal-dialog.tsx";
import { Section } from "../ui/section.tsx";
import { Loaded } from "../ui/states.tsx";
import { TimeAgo } from "../ui/time-ago.tsx";
import { useFileIndex } from "./queries.ts";

export function FileIndexState({ projectId: id }: { projectId: string }): ReactNode {
  const { api } = useServices();
  const query = useFileIndex(id);
  const [isClearing, setIsClearing] = useState(false);
  return (
    <Section
      title="Project files"
      lead="Its own docs and code, without ignored files, keys, binaries or lock files."
      action={
        query.data?.checkedAt && (
          <Button size="small" onClick={() => setIsClearing(true)}>
            Clear index
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {({ files, bytes, waitingFiles, checkedAt }) => (
          <div className="flex min-h-11 items-center gap-3 px-4 py-2">
            <FolderSearch className="text-ink-faint" />
            {checkedAt ? (
              <p className="flex flex-1 flex-wrap items-center justify-between gap-x-4">
                <span>
                  <span className="font-medium">{countOf(files, "file")} indexed</span>
                  {waitingFiles > 0 && `, ${wholeNumber(waitingFiles)} to go as the agent searches`}
                </span>
                <span className="text-ink-faint text-xs">
                  {fileSize(bytes)} · checked <TimeAgo time={checkedAt} />
                </span>
              </p>
            ) : (
              <p className="text-ink-faint">Not indexed yet. That happens when the agent first looks something up.</p>
            )}
          </div>
        )}
      </Loaded>
      {isClearing && (
        <RemovalDialog
          verb="Clear"
          name="Index of project files"
          remove={() => api.clearFileIndex({ id })}
          onClose={() => setIsClearing(false)}
        >
          No file or document is touched. The index is made again when the agent next looks something up.
        </RemovalDialog>
      )}
    </Section>
  );
}
