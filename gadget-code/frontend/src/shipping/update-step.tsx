import type { IIncoming } from "@gadget/api";
import type { UseQueryResult } from "@tanstack/react-query";
import { ArrowDownToLine, RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { useServices } from "../service/services.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { ErrorCallout } from "../ui/callout.tsx";
import { countOf } from "../ui/format.ts";
import { CommitList } from "./short-list.tsx";
import { Step } from "./step.tsx";
import { type IStepProps, useShipAction } from "./use-shipping.ts";

type Props = IStepProps & { incoming: UseQueryResult<IIncoming> };

function stateOf({ status, incoming }: Props): string {
  const { baseBranch, uncommitted } = status;
  if (incoming.error) return `${baseBranch} could not be fetched.`;
  if (!incoming.data) return `Fetching ${baseBranch}…`;
  const { total } = incoming.data.commits;
  if (total === 0) return `Up to date with ${baseBranch}`;
  return `${countOf(total, "commit")} behind ${baseBranch}${uncommitted.total > 0 ? ". Commit first." : ""}`;
}

export function UpdateStep(props: Props): ReactNode {
  const { session, status, incoming, isNext, isWorking } = props;
  const { api } = useServices();
  const update = useShipAction(session._id, () => api.mergeBranch({ id: session._id, body: {} }));
  const commits = incoming.data?.commits;
  const action = commits?.total ? (
    <Button
      variant={isNext ? "primary" : "plain"}
      isBusy={update.isPending}
      disabled={isWorking || status.uncommitted.total > 0}
      onClick={() => update.mutate()}
    >
      <span className="max-w-56 truncate">Update from {status.baseBranch}</span>
    </Button>
  ) : (
    <IconButton icon={RefreshCw} label="Fetch again" isBusy={incoming.isFetching} onClick={() => incoming.refetch()} />
  );
  return (
    <Step
      icon={ArrowDownToLine}
      title="Update"
      state={stateOf(props)}
      isNext={isNext}
      isDone={commits?.total === 0 && !incoming.error}
      action={action}
    >
      {isNext && commits && <CommitList label="Incoming commits" commits={commits} />}
      <ErrorCallout error={update.error ?? incoming.error} />
    </Step>
  );
}
