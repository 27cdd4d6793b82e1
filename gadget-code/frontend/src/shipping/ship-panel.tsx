import { routes, sourceKindOf, urlOf } from "@gadget/api";
import { ArrowRight, Download, GitBranch } from "lucide-react";
import type { ReactNode } from "react";
import type { IPanelProps } from "../panels/panel-props.ts";
import { BASE_PATH } from "../service/addresses.ts";
import { useOpenTurns, useProject } from "../service/queries.ts";
import { buttonClass } from "../ui/button.tsx";
import { Callout, ErrorCallout } from "../ui/callout.tsx";
import { Loaded, Loading } from "../ui/states.tsx";
import { CheckStep, hasPassed } from "./check-step.tsx";
import { CommitStep } from "./commit-step.tsx";
import { MergeStep } from "./merge-step.tsx";
import { NoRepositoryStep } from "./no-repository-step.tsx";
import { PullRequestStep } from "./pull-request-step.tsx";
import { isPushed, PushStep } from "./push-step.tsx";
import { UpdateStep } from "./update-step.tsx";
import { type IStepProps, useIncomingBase, useShipStatus } from "./use-shipping.ts";

type IBranchProps = Omit<IStepProps, "isNext">;

type StepName = "commit" | "update" | "check" | "push" | "pullRequest";

function nextStepOf({ status, project }: IBranchProps, isBehind: boolean): StepName | undefined {
  if (status.merge || status.uncommitted.total > 0) return "commit";
  if (isBehind) return "update";
  if (status.commits.total === 0) return undefined;
  if (!isPushed(status)) return project.checkCommand && !hasPassed(status.check) ? "check" : "push";
  return status.pullRequest || status.pushed?.branch === status.baseBranch ? undefined : "pullRequest";
}

function Steps(props: IBranchProps): ReactNode {
  const { session, project, status } = props;
  const incoming = useIncomingBase(session._id, status.head, project.gitUrl);
  const next = nextStepOf(props, Boolean(incoming.data?.commits.total));
  const kind = sourceKindOf(project.gitUrl);
  return (
    <ol aria-label="Steps">
      {status.merge ? (
        <MergeStep {...props} merge={status.merge} isNext />
      ) : (
        <CommitStep {...props} isNext={next === "commit"} />
      )}
      {kind !== "empty" && !status.merge && <UpdateStep {...props} incoming={incoming} isNext={next === "update"} />}
      {!status.merge && <CheckStep {...props} isNext={next === "check"} />}
      {kind === "empty" ? (
        <NoRepositoryStep {...props} isNext={next === "push"} />
      ) : (
        <PushStep {...props} isNext={next === "push"} />
      )}
      {kind === "remote" && <PullRequestStep {...props} isNext={next === "pullRequest"} />}
    </ol>
  );
}

function Header({ session, status }: Pick<IStepProps, "session" | "status">): ReactNode {
  const hasPatch = !status.merge && status.commits.total + status.uncommitted.total > 0;
  return (
    <div className="flex h-11 shrink-0 items-center gap-3 border-b pr-2 pl-4">
      <h2 className="flex min-w-0 flex-1 items-center gap-2 font-mono text-xs">
        <GitBranch className="text-ink-faint" />
        <span className="truncate" title={session.branch}>
          {session.branch}
        </span>
        <ArrowRight className="text-ink-faint" />
        <span className="sr-only">into</span>
        <span className="max-w-1/3 shrink-0 truncate text-ink-soft">{status.baseBranch}</span>
      </h2>
      {hasPatch && (
        <a
          href={urlOf(BASE_PATH, routes.downloadPatch, { id: session._id })}
          download
          aria-label="Download patch"
          className={buttonClass("quiet")}
        >
          <Download /> <span className="@max-md:hidden">Download patch</span>
        </a>
      )}
    </div>
  );
}

function Branch({ session }: Pick<IPanelProps, "session">): ReactNode {
  const query = useShipStatus(session._id);
  const project = useProject(session.project);
  const isWorking = useOpenTurns().data?.some((turn) => turn.session === session._id) ?? false;
  if (!project) return <Loading />;
  return (
    <Loaded query={query}>
      {(status) => (
        <>
          <Header session={session} status={status} />
          <div className="min-h-0 flex-1 overflow-y-auto">
            <div className="mx-auto flex max-w-2xl flex-col gap-5 @md:px-6 px-4 pt-6">
              <ErrorCallout error={query.error} />
              {isWorking && <Callout tone="info">The agent is working. You can ship when its turn ends.</Callout>}
              <Steps session={session} project={project} status={status} isWorking={isWorking} />
            </div>
          </div>
        </>
      )}
    </Loaded>
  );
}

export default function ShipPanel({ session }: IPanelProps): ReactNode {
  return (
    <section aria-label="Ship" className="@container flex min-w-0 flex-1 flex-col">
      <Branch session={session} />
    </section>
  );
}
