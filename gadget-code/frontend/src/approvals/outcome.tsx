import type { IApprovalAnswer, IApprovalRequest } from "@gadget/api";
import clsx from "clsx";
import { CornerDownRight, ShieldCheck, ShieldMinus, ShieldX } from "lucide-react";
import type { ReactNode } from "react";
import { VisibleText } from "../ui/visible-text.tsx";

const ICONS = { allow: ShieldCheck, always: ShieldCheck, deny: ShieldX };

interface IOutcomeProps {
  request: IApprovalRequest;
  answer: IApprovalAnswer | undefined;
  isKept: boolean;
}

export function Outcome({ request, answer, isKept }: IOutcomeProps): ReactNode {
  const Icon = request.kind === "question" ? CornerDownRight : answer ? ICONS[answer.decision] : ShieldMinus;
  return (
    // A server's request belongs to no call, so it is not set in under the line above.
    <p className={clsx("flex pb-1 text-ink-faint text-xs", request.kind === "server" ? "gap-3" : "gap-1.5 pl-6")}>
      <Icon className="mt-0.5 size-3" />
      <span className="wrap-anywhere min-w-0">
        <VisibleText text={outcomeOf(request, answer)} />
        {answer?.reason && `: “${answer.reason}”`}
        {isKept && <span className="text-warn"> · The service keeps your answer until the turn goes on.</span>}
      </span>
    </p>
  );
}

function outcomeOf(request: IApprovalRequest, answer: IApprovalAnswer | undefined): string {
  if (request.kind === "question") {
    if (!answer) return "The question was withdrawn";
    return answer.decision === "deny" || !answer.reason ? "You left this to the agent" : "You answered";
  }
  if ((request.kind === "setup" || request.kind === "check") && answer) {
    return answer.decision === "deny"
      ? `You went on without the ${request.kind}`
      : `You chose to run the ${request.kind}`;
  }
  const named = request.kind === "host" ? request.host : request.kind === "server" && `the MCP server ${request.name}`;
  if (!answer) return named ? `The request for ${named} was withdrawn` : "The request was withdrawn";
  if (answer.decision === "deny") return `You denied ${named || "this"}`;
  const isForGood = answer.decision === "always" || request.kind === "server";
  if (named) return `You allowed ${named} for this ${isForGood ? "project" : "chat session"}`;
  return isForGood && request.kind === "command"
    ? `You allowed ${request.prefixes.join(", ")} for this project`
    : "You allowed this";
}
