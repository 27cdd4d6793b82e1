import { useQuery } from "@tanstack/react-query";
import { Sparkles } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useServices } from "../service/services.ts";
import { Button, Spinner } from "../ui/button.tsx";
import { ErrorCallout } from "../ui/callout.tsx";
import { TextAreaField } from "../ui/fields.tsx";
import { type IStepProps, useShipAction, useTyped } from "./use-shipping.ts";

export function CommitForm({ session, status, isWorking }: IStepProps): ReactNode {
  const { api, user } = useServices();
  const id = session._id;
  const [typed, setTyped] = useTyped(id, status.merge ? "merge" : "message");
  // Once a person has been in the field, a late draft is only offered.
  const [seen, setSeen] = useState<string>();
  const draft = useQuery({
    queryKey: ["commitDraft", id, status.head, status.tree],
    queryFn: () => api.draftCommitMessage({ id }),
    enabled: !isWorking && !status.merge && typed === undefined,
    staleTime: Number.POSITIVE_INFINITY,
    retry: false,
  });
  const drafted = draft.data?.message;
  const message = typed ?? seen ?? drafted ?? status.commitMessage;
  const commit = useShipAction(
    id,
    () => api.commitChanges({ id, body: { message } }),
    () => setTyped(undefined),
  );

  return (
    <form
      className="flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        setSeen(message);
        commit.mutate();
      }}
    >
      <TextAreaField label="Commit message" value={message} onChange={setTyped} onFocus={() => setSeen(message)} />
      <ErrorCallout error={commit.error} />
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <Button type="submit" variant="primary" isBusy={commit.isPending} disabled={isWorking || message.trim() === ""}>
          {status.merge ? "Commit the merge" : "Commit"}
        </Button>
        <span className="min-w-0 flex-1 truncate text-ink-faint text-xs" title={user.email}>
          as {user.displayName}
        </span>
        {draft.isFetching && (
          <span className="flex items-center gap-1.5 text-ink-faint text-xs">
            <Spinner /> The model is drafting…
          </span>
        )}
        {drafted && drafted !== message && (
          <Button variant="quiet" size="small" icon={Sparkles} title={drafted} onClick={() => setTyped(drafted)}>
            Use the model's draft
          </Button>
        )}
      </div>
    </form>
  );
}
