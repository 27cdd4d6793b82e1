// A card never takes the focus by itself, so nothing that is being typed elsewhere can answer it.

import type { IApprovalAnswer, IApprovalItem, IApprovalRequest, IToolItem } from "@gadget/api";
import { useMutation } from "@tanstack/react-query";
import { ShieldCheck, ShieldMinus, ShieldQuestion, ShieldX } from "lucide-react";
import { memo, type ReactNode, useRef } from "react";
import { useIsLinkLost, useServices } from "../service/services.ts";
import { ErrorCallout } from "../ui/callout.tsx";
import { VisibleText } from "../ui/visible-text.tsx";
import { AnswerForm } from "./answer-form.tsx";
import { cardIdOf } from "./placement.ts";
import { questionOf, RequestView } from "./request-view.tsx";
import { useSentAnswer } from "./use-sent-answer.ts";

interface IApprovalProps {
  turnId: string;
  approval: IApprovalItem;
  call: IToolItem;
  isReachable: boolean;
}

export const Approval = memo(function Approval({ turnId, approval, call, isReachable }: IApprovalProps): ReactNode {
  const { api } = useServices();
  const isDroneOffline = !useIsLinkLost() && !isReachable;
  const place = useRef<HTMLDivElement>(null);
  const [sent, setSent] = useSentAnswer(turnId, approval);
  const sending = useMutation({
    mutationFn: (body: IApprovalAnswer) => api.answerApproval({ id: turnId, body }),
    onSuccess: (_, body) => setSent(body),
  });
  const { request, isOpen } = approval;
  const answer = isOpen ? sent : approval.answer;

  function send(choice: Omit<IApprovalAnswer, "requestSeq">): void {
    // The buttons are about to go. Tab then goes on from here, and a held Enter presses nothing.
    place.current?.focus({ preventScroll: true });
    sending.mutate({ requestSeq: approval.seq, ...choice });
  }

  return (
    <div ref={place} id={cardIdOf(turnId, approval)} tabIndex={-1} className="group scroll-my-10 outline-none">
      {isOpen && !answer ? (
        <section
          aria-label="Approval"
          className="mt-1 mb-2 animate-appear overflow-hidden rounded-lg border border-warn/40 bg-panel group-focus-visible:border-brand-ink"
        >
          <h3 className="flex items-center gap-2.5 bg-warn/8 px-3 py-2 font-medium">
            <ShieldQuestion className="text-warn" /> {questionOf(request)}
          </h3>
          <div className="border-y bg-canvas">
            <RequestView request={request} call={call} />
          </div>
          <div className="flex flex-col gap-2.5 p-3">
            <AnswerForm request={request} pending={sending.isPending ? sending.variables : undefined} onAnswer={send} />
            {isDroneOffline && (
              <p className="text-ink-faint text-xs">
                The drone is offline. You can still answer: the service keeps your answer until the turn goes on.
              </p>
            )}
            <ErrorCallout error={sending.error} />
          </div>
        </section>
      ) : (
        <Outcome request={request} answer={answer} isKept={isOpen && isDroneOffline} />
      )}
    </div>
  );
});

const ICONS = { allow: ShieldCheck, always: ShieldCheck, deny: ShieldX };

interface IOutcomeProps {
  request: IApprovalRequest;
  answer: IApprovalAnswer | undefined;
  isKept: boolean;
}

function Outcome({ request, answer, isKept }: IOutcomeProps): ReactNode {
  const Icon = answer ? ICONS[answer.decision] : ShieldMinus;
  return (
    <p className="flex gap-1.5 pb-1 pl-6 text-ink-faint text-xs">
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
  const host = request.kind === "host" ? ` ${request.host}` : "";
  if (!answer) return host ? `The request for${host} was withdrawn` : "The request was withdrawn";
  if (answer.decision === "deny") return `You denied${host || " this"}`;
  if (host) return `You allowed${host} for this ${answer.decision === "always" ? "project" : "chat session"}`;
  const isForGood = answer.decision === "always" && request.kind === "command";
  return isForGood ? `You allowed ${request.prefixes.join(", ")} for this project` : "You allowed this";
}
