import type { INewPush } from "@gadget/api";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useServices } from "../service/services.ts";
import { Button } from "../ui/button.tsx";
import { Callout, ErrorCallout } from "../ui/callout.tsx";
import { countOf } from "../ui/format.ts";
import { ConfirmDialog } from "./confirm-dialog.tsx";
import { CommitList } from "./short-list.tsx";
import { type IStepProps, useShipAction } from "./use-shipping.ts";

interface IDivergenceProps extends IStepProps {
  rejected: INewPush;
  onReplace(tip: string): void;
  onMerged(): void;
}

/** The two ways on from a push that was rejected because the branch has moved. */
export function Divergence({ session, isWorking, rejected, onReplace, onMerged }: IDivergenceProps): ReactNode {
  const { api } = useServices();
  const { branch, allowsBase } = rejected;
  const request = { id: session._id, body: { branch } };
  const [isConfirming, setIsConfirming] = useState(false);
  const merge = useShipAction(session._id, () => api.mergeBranch(request), onMerged);
  const { data: incoming, error } = useQuery({
    queryKey: ["diverged", session._id, branch],
    queryFn: () => api.fetchBranch(request),
    gcTime: 0,
    // The lease must be on the commits that the person was shown.
    enabled: !isConfirming,
  });

  return (
    <>
      <Callout tone="warning">
        Nothing was pushed: in the repository, {branch} has commits that this branch lacks.
      </Callout>
      {incoming && <CommitList label="Their commits" commits={incoming.commits} />}
      <ErrorCallout error={merge.error ?? error} />
      <div className="flex flex-wrap gap-2">
        <Button variant="primary" isBusy={merge.isPending} disabled={isWorking} onClick={() => merge.mutate()}>
          Take them in
        </Button>
        {!allowsBase && (
          <Button disabled={isWorking || !incoming} onClick={() => setIsConfirming(true)}>
            Replace them…
          </Button>
        )}
      </div>
      {isConfirming && incoming && (
        <ConfirmDialog
          title={`Force the push to ${branch}?`}
          verb="Force the push"
          confirm={async () => onReplace(incoming.tip)}
          onClose={() => setIsConfirming(false)}
        >
          <p>
            The branch loses {countOf(incoming.commits.total, "commit")}, for everyone who uses it. If more have arrived
            since, the push is refused.
          </p>
          <CommitList label="Commits that will be lost" commits={incoming.commits} />
        </ConfirmDialog>
      )}
    </>
  );
}
