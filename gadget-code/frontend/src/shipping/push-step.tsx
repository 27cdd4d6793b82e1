import { branchSchema, hasCode, type INewPush, sourceKindOf } from "@gadget/api";
import { ArrowUpFromLine } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useServices } from "../service/services.ts";
import { Button } from "../ui/button.tsx";
import { ErrorCallout } from "../ui/callout.tsx";
import { TextField } from "../ui/fields.tsx";
import { countOf } from "../ui/format.ts";
import { ConfirmDialog } from "./confirm-dialog.tsx";
import { Divergence } from "./divergence.tsx";
import { Step } from "./step.tsx";
import { type IStepProps, useShipAction, useTyped } from "./use-shipping.ts";

export function isPushed({ head, pushed }: IStepProps["status"]): boolean {
  return pushed?.commit === head;
}

function stateOf({ status, project }: IStepProps): string {
  const { pushed, commits, unpushedCommits } = status;
  if (isPushed(status)) return `Pushed as ${pushed?.branch}`;
  if (commits.total === 0) return "Nothing to push yet";
  if (unpushedCommits === 0) return `${pushed?.branch} has more commits than this branch.`;
  return `${countOf(unpushedCommits, "commit")} to push to ${project.gitUrl}`;
}

export function PushStep(props: IStepProps): ReactNode {
  const { session, project, status, isNext, isWorking } = props;
  const { api } = useServices();
  const [typed, setTyped] = useTyped(session._id, "branch");
  const [isAsked, setIsAsked] = useState(false);
  const push = useShipAction(
    session._id,
    (body: INewPush) => api.pushBranch({ id: session._id, body }),
    () => {
      setTyped(undefined);
      setIsAsked(false);
    },
  );
  const branch = typed ?? status.pushed?.branch ?? session.branch;
  const isValid = branchSchema.safeParse(branch).success;
  const canPush = status.commits.total > 0 && !status.merge;
  const isOpen = canPush && (isNext || isAsked);
  const rejected = hasCode(push.error, "diverged") && push.variables;
  const unconfirmed = hasCode(push.error, "push_to_base") && push.variables;
  const hint =
    sourceKindOf(project.gitUrl) === "local" &&
    "The branch appears in your repository. Your files there are not touched.";

  return (
    <Step
      icon={ArrowUpFromLine}
      title="Push"
      state={stateOf(props)}
      isNext={isNext}
      isDone={isPushed(status)}
      action={
        canPush &&
        !isOpen && (
          <Button variant="quiet" onClick={() => setIsAsked(true)}>
            {isPushed(status) ? "Push again…" : "Push now…"}
          </Button>
        )
      }
    >
      {isOpen && (
        <form
          className="flex flex-col gap-3"
          onSubmit={(event) => {
            event.preventDefault();
            push.mutate({ branch: branch.trim() });
          }}
        >
          <TextField
            label="Branch name"
            value={branch}
            autoFocus={isAsked}
            aria-invalid={!isValid}
            hint={isValid ? hint : "Git takes no such name. Use letters, digits, hyphens and slashes."}
            onChange={(text) => {
              setTyped(text);
              if (push.error) push.reset();
            }}
          />
          {!rejected && !unconfirmed && <ErrorCallout error={push.error} />}
          {!rejected && (
            <Button
              type="submit"
              variant={isNext ? "primary" : "plain"}
              className="self-start"
              isBusy={push.isPending}
              disabled={isWorking || !isValid}
            >
              Push
            </Button>
          )}
        </form>
      )}
      {isOpen && rejected && (
        <Divergence
          {...props}
          rejected={rejected}
          onReplace={(replaces) => push.mutate({ ...rejected, replaces })}
          onMerged={push.reset}
        />
      )}
      {unconfirmed && (
        <ConfirmDialog
          title={`Push straight to ${unconfirmed.branch}?`}
          verb="Push to it"
          confirm={() => push.mutateAsync({ ...unconfirmed, allowsBase: true })}
          onClose={push.reset}
        >
          <p>Other work starts from this branch, and your commits would join it without a review.</p>
        </ConfirmDialog>
      )}
    </Step>
  );
}
