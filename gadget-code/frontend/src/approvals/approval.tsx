// A card never takes the focus by itself, so nothing that is being typed elsewhere can answer it.

import { type IApprovalAnswer, type IApprovalItem, type IToolItem, requestHeadingOf } from "@gadget/api";
import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { MessageCircleQuestion, ShieldQuestion } from "lucide-react";
import { type MouseEvent, memo, type ReactNode, useRef } from "react";
import { useIsLinkLost, useServices } from "../service/services.ts";
import { ErrorCallout } from "../ui/callout.tsx";
import { AnswerForm, type IChoice } from "./answer-form.tsx";
import { Outcome } from "./outcome.tsx";
import { cardIdOf } from "./placement.ts";
import { QuestionForm } from "./question-form.tsx";
import { RequestView } from "./request-view.tsx";
import { useSentAnswer } from "./use-sent-answer.ts";

interface IApprovalProps {
  turnId: string;
  approval: IApprovalItem;
  call: IToolItem | undefined;
  /** The task of the subagent that asks. */
  asker?: string;
  isReachable: boolean;
}

export const Approval = memo(function Approval({
  turnId,
  approval,
  call,
  asker,
  isReachable,
}: IApprovalProps): ReactNode {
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
  const pending = sending.isPending ? sending.variables : undefined;
  const isQuestion = request.kind === "question";

  function send(choice: IChoice, click: MouseEvent): void {
    click.preventDefault();
    // The second click of a double click would land on the next card, which nobody has read.
    if (pending || click.detail > 1) return;
    // The buttons are about to go. Tab then goes on from here, and a held Enter presses nothing.
    place.current?.focus({ preventScroll: true });
    sending.mutate({ requestSeq: approval.seq, ...choice });
  }

  return (
    <div ref={place} id={cardIdOf(turnId, approval)} tabIndex={-1} className="group scroll-my-10 outline-none">
      {isOpen && !answer ? (
        <section
          aria-label={isQuestion ? "Question" : "Approval"}
          className={clsx(
            "mt-1 mb-2 animate-appear overflow-hidden rounded-lg border bg-panel group-focus-visible:border-brand-ink",
            isQuestion ? "border-brand/50" : "border-warn/40",
          )}
        >
          <div className={clsx("px-3 py-2", isQuestion ? "bg-brand/10" : "bg-warn/8")}>
            <h3 className="flex items-center gap-2.5 font-medium">
              {isQuestion ? (
                <MessageCircleQuestion className="text-brand-ink" />
              ) : (
                <ShieldQuestion className="text-warn" />
              )}
              {requestHeadingOf(request)}
            </h3>
            {asker && <p className="truncate pl-6 text-ink-soft text-xs">Asked by the subagent for “{asker}”</p>}
          </div>
          <div className="border-y bg-canvas">
            <RequestView request={request} call={call} />
          </div>
          <div className="flex flex-col gap-2.5 p-3">
            {isQuestion ? (
              <QuestionForm options={request.options} pending={pending} onAnswer={send} />
            ) : (
              <AnswerForm request={request} pending={pending} onAnswer={send} />
            )}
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
