import { CHECK_PROMPT, type ICurrentCheck } from "@gadget/api";
import clsx from "clsx";
import { BadgeMinus, BadgeX } from "lucide-react";
import type { ReactNode } from "react";
import { CheckWarnings } from "../checks/check-warnings.tsx";
import { PreparationButton } from "../projects/preparation-button.tsx";
import { useServices } from "../service/services.ts";
import { Button } from "../ui/button.tsx";
import { VisibleText } from "../ui/visible-text.tsx";
import { Step } from "./step.tsx";
import type { IStepProps } from "./use-shipping.ts";

const MEND_PROMPT = "The project's check fails. Find the cause and mend it, without weakening a test or the check.";

export function hasPassed(check: ICurrentCheck | undefined): boolean {
  return check?.status === "passed" && !check.isStale;
}

function stateOf({ project, status: { check } }: IStepProps): string {
  if (!project.checkCommand) return "The project has no check command.";
  if (!check) return "Not checked yet";
  if (!check.isStale) return check.status === "passed" ? "Passed on these files" : "Failed on these files";
  return `Stale: it ${check.status} before the ${check.command === project.checkCommand ? "files" : "command"} changed.`;
}

/** It holds no push up: the person decides. */
export function CheckStep(props: IStepProps): ReactNode {
  const { session, project, status, isNext, isWorking } = props;
  const { outbox } = useServices();
  const { checkCommand } = project;
  const check = checkCommand ? status.check : undefined;
  const hasFailed = check?.status === "failed" && !check.isStale;
  const isPlanning = session.mode === "plan";
  const button = (label: string, prompt: string, isFirst: boolean): ReactNode => (
    <Button
      variant={isNext && isFirst ? "primary" : "plain"}
      disabled={isWorking || isPlanning}
      onClick={() => outbox.add(session._id, prompt)}
    >
      {label}
    </Button>
  );
  return (
    <Step
      icon={hasFailed ? BadgeX : BadgeMinus}
      title="Check"
      state={<span className={clsx(hasFailed && "text-bad")}>{stateOf(props)}</span>}
      isNext={isNext}
      isDone={hasPassed(check)}
      action={!checkCommand && <PreparationButton project={project} label="Set one" size="small" tab="check" />}
    >
      {checkCommand && (
        <p className="code truncate rounded-lg border bg-canvas px-2.5 py-1.5 text-ink-soft" title={checkCommand}>
          <VisibleText text={checkCommand.replace(/\n.*/s, " …")} />
        </p>
      )}
      {check && <CheckWarnings result={check} />}
      {checkCommand && !hasPassed(check) && (
        <div className="flex flex-wrap items-center gap-2">
          {hasFailed && button("Let the agent mend it", MEND_PROMPT, true)}
          {button(hasFailed ? "Run it again" : "Run the check", CHECK_PROMPT, !hasFailed)}
          {isPlanning && <span className="text-ink-faint">Leave Plan mode first.</span>}
        </div>
      )}
    </Step>
  );
}
