import type { ReactNode } from "react";
import { useServices } from "../service/services.ts";
import { useStore } from "../storage/store.ts";
import { CopyButton } from "../ui/copy.tsx";

/** What was typed in a chat session that no longer exists. */
export function OrphanedDraft({ sessionId }: { sessionId: string }): ReactNode {
  const draft = useStore(useServices().drafts.of(sessionId));
  const text = [draft.edit?.text, draft.text].filter(Boolean).join("\n\n");
  if (text === "") return null;
  return (
    <div className="mx-auto w-full max-w-3xl p-4">
      <div className="flex items-center justify-between">
        <p className="caption">You had typed this here</p>
        <CopyButton text={text} label="Copy text" />
      </div>
      <p className="wrap-anywhere max-h-48 overflow-y-auto whitespace-pre-wrap rounded-lg border bg-panel p-3">
        {text}
      </p>
    </div>
  );
}
