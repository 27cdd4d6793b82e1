import type { ReactNode } from "react";
import { useStore } from "../storage/store.ts";
import { Button } from "../ui/button.tsx";
import { Callout, ErrorCallout } from "../ui/callout.tsx";
import type { OpenFile } from "./open-file.ts";

/** Says why a draft is not saved, and offers the ways on. */
export function SaveNotice({ file }: { file: OpenFile }): ReactNode {
  const { error, clash, saving } = useStore(file.status);
  return (
    <div aria-live="polite" className="flex shrink-0 flex-col gap-2 not-empty:border-b not-empty:p-2">
      <ErrorCallout error={error && `Not saved, but your edits are kept. ${error}`} />
      {clash && <Clash file={file} />}
      {!clash && saving === "afterTurn" && (
        <Callout
          tone="info"
          action={
            <Button size="small" onClick={() => file.cancelSave()}>
              Cancel the save
            </Button>
          }
        >
          The agent is working. Your edits are kept, and will be saved when its turn ends.
        </Callout>
      )}
    </div>
  );
}

function Clash({ file }: { file: OpenFile }): ReactNode {
  const { clash, isComparing } = useStore(file.status);
  const isGone = clash === "gone";
  // The buttons go when one is pressed, and would take the keyboard's focus with them.
  const choose = (choice: "compare" | "takeTheirs" | "keepMine") => (): void => {
    file[choice]();
    file.editor.focus();
  };
  const choices = (
    <div className="flex gap-1.5">
      {!isGone && !isComparing && (
        <Button size="small" variant="primary" onClick={choose("compare")}>
          Compare
        </Button>
      )}
      <Button size="small" onClick={choose("takeTheirs")}>
        {isGone ? "Discard mine" : "Take theirs"}
      </Button>
      <Button size="small" onClick={choose("keepMine")}>
        Keep mine
      </Button>
    </div>
  );
  return (
    <Callout tone="warning" action={choices}>
      {isGone
        ? "This file was deleted while you were editing, or is no longer text. Keep mine saves it again."
        : "This file changed while you were editing."}
      {isComparing && " Their lines are red and yours green. Choose for each, or edit, and then save."}
    </Callout>
  );
}
