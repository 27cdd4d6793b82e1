import type { IShipStatus } from "@gadget/api";
import { GitMerge, Sparkles } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useServices } from "../service/services.ts";
import { useStore } from "../storage/store.ts";
import { Button } from "../ui/button.tsx";
import { Callout } from "../ui/callout.tsx";
import { countOf } from "../ui/format.ts";
import { CommitForm } from "./commit-form.tsx";
import { ConfirmDialog } from "./confirm-dialog.tsx";
import { FileRow } from "./file-row.tsx";
import { ShortList } from "./short-list.tsx";
import { Step } from "./step.tsx";
import { type IStepProps, useShipAction } from "./use-shipping.ts";

type Merge = NonNullable<IShipStatus["merge"]>;

const REMARKS = {
  marked: { remark: "conflict", tone: "text-bad" },
  unmarked: { remark: "binary or deleted on one side", tone: "text-warn" },
  resolved: { remark: "resolved", tone: "text-good" },
};

function promptFor(source: string, open: Merge["conflicts"]): string {
  // Quoted, so that no name from the repository can pass for the person's own words.
  const lines = open.map(
    ({ path, state }) => `- ${JSON.stringify(path)}${state === "unmarked" ? ` (${REMARKS[state].remark})` : ""}`,
  );
  return [
    `Resolve the conflicts of merging ${source} into this branch:`,
    lines.join("\n"),
    "Keep what both sides meant, remove every conflict marker, and run the tests. Do not commit or abort the merge.",
  ].join("\n\n");
}

function stateOf({ markedFiles }: Merge, open: Merge["conflicts"]): string {
  if (markedFiles > 0) return `Conflicts remain in ${countOf(markedFiles, "file")}.`;
  if (open.length > 0) return "Markers cannot show these conflicts. Check the files, then commit.";
  return "The conflicts are resolved. Check the result, then commit it.";
}

export function MergeStep({ merge, ...props }: IStepProps & { merge: Merge }): ReactNode {
  const { session, status, isWorking } = props;
  const { api, outbox } = useServices();
  const [isCancelling, setIsCancelling] = useState(false);
  const cancel = useShipAction(session._id, () => api.cancelMerge({ id: session._id }));
  const isSending = useStore(outbox.pending).some(({ sessionId }) => sessionId === session._id);
  const source = merge.isOfBase ? status.baseBranch : "the incoming commits";
  const open = merge.conflicts.filter(({ state }) => state !== "resolved");
  const rows = merge.conflicts.map(({ path, state }) => (
    <FileRow key={path} path={path} panel="files" {...REMARKS[state]} />
  ));

  return (
    <Step
      icon={GitMerge}
      title={`Finish merging ${source}`}
      state={stateOf(merge, open)}
      isNext
      isDone={false}
      action={
        <Button variant="quiet" disabled={isWorking} onClick={() => setIsCancelling(true)}>
          Cancel the merge
        </Button>
      }
    >
      <ShortList label="Conflicts" total={rows.length} rows={rows} />
      {open.length > 0 &&
        (session.mode === "plan" ? (
          <Callout tone="info">In Plan mode the agent changes no file. Choose Build to let it resolve them.</Callout>
        ) : (
          <Button
            variant={merge.markedFiles > 0 ? "primary" : "plain"}
            icon={Sparkles}
            className="self-start"
            isBusy={isSending || isWorking}
            onClick={() => outbox.add(session._id, promptFor(source, open))}
          >
            Let the agent resolve them
          </Button>
        ))}
      {merge.markedFiles === 0 && <CommitForm {...props} />}
      {isCancelling && (
        <ConfirmDialog
          title="Cancel the merge?"
          verb="Put the files back"
          confirm={() => cancel.mutateAsync()}
          onClose={() => setIsCancelling(false)}
        >
          <p>
            The files that the merge touched go back to your last commit, without any resolutions made since. Changes to
            other files stay, and you can merge again later.
          </p>
        </ConfirmDialog>
      )}
    </Step>
  );
}
