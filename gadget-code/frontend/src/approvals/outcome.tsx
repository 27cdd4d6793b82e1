import { type IApprovalAnswer, type IApprovalRequest, requestOutcomeOf } from "@gadget/api";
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
        <VisibleText text={requestOutcomeOf(request, answer)} />
        {answer?.reason && `: “${answer.reason}”`}
        {isKept && <span className="text-warn"> · The service keeps your answer until the turn goes on.</span>}
      </span>
    </p>
  );
}
