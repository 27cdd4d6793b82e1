import type { IChatSession, ITurnHead } from "@gadget/api";
import { type ReactNode, useState } from "react";
import { ModelSelector } from "../providers/model-fields.tsx";
import { useProviders } from "../providers/models.ts";
import { FormDialog } from "../ui/dialog.tsx";
import { Loaded } from "../ui/states.tsx";
import { useRetry } from "./use-branches.ts";

interface IRetryDialogProps {
  session: IChatSession;
  head: ITurnHead;
  onClose(): void;
}

export function RetryDialog({ session, head, onClose }: IRetryDialogProps): ReactNode {
  const providers = useProviders(session.drone);
  const retry = useRetry(head);
  const [choice, setChoice] = useState({ providerId: head.provider, selectedModel: head.llm });
  return (
    <FormDialog
      title={`Retry turn ${head.position}`}
      submitLabel="Retry"
      onClose={onClose}
      onSubmit={() => retry({ provider: choice.providerId, llm: choice.selectedModel })}
    >
      <p className="text-ink-soft">
        The prompt runs again on a new branch, from the files as they were before it. The model is for this turn alone.
      </p>
      <Loaded query={providers}>
        {(usable) => <ModelSelector providers={usable} choice={choice} onChange={setChoice} disabled={false} />}
      </Loaded>
    </FormDialog>
  );
}
