import { type IChatSession, isBoundTo } from "@gadget/api";
import { Clock, MessageCircleQuestion, ShieldQuestion } from "lucide-react";
import { type ReactNode, useState } from "react";
import { cardIdOf, openApprovalsOf } from "../approvals/placement.ts";
import { MoveDialog } from "../chat-sessions/dialogs.ts";
import { AddDroneButton } from "../drones/add-drone-dialog.tsx";
import { useOwnOnlineDrones } from "../drones/ownership.ts";
import { useDrones, useServiceInfo } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";
import { Button, Spinner } from "../ui/button.tsx";
import { Callout } from "../ui/callout.tsx";
import { useProgress } from "./progress.ts";
import type { ITurn } from "./session-reader.ts";

/** The last line of an open turn. */
export function TurnProgress({ head, transcript, session }: ITurn & { session: IChatSession }): ReactNode {
  const { api } = useServices();
  const stop = useAction(() => api.stopTurn({ id: head._id }));
  // The log can be ahead of the head.
  const status = transcript.drone ? "processing" : head.status;
  const [approval] = openApprovalsOf(transcript);
  const { kind, text } = useProgress(
    { ...head, status, isWaitingForApproval: Boolean(approval) },
    session.drone ?? transcript.drone?._id,
  );

  if (kind === "linkLost")
    return <Callout tone="warning">{text}. The turn is safe, and this page will catch up when it reconnects.</Callout>;
  const isBound = [head, session].some((work) => isBoundTo(session.drone, work));
  if (isBound && (kind === "droneOffline" || kind === "noDrone")) {
    return (
      <Callout tone="warning">
        {text}. The model or the fallback is on that machine. Start the drone, or stop this turn and choose another.
      </Callout>
    );
  }
  if (kind === "droneOffline") return <DroneOffline text={text} session={session} />;
  if (kind === "noDrone") {
    return (
      <Callout tone="warning" action={<AddDroneButton />}>
        {text}. This turn goes on when one is.
      </Callout>
    );
  }
  if (kind === "asking" && approval) {
    const isQuestion = approval.request.kind === "question";
    return (
      <div className="flex min-h-7 items-center gap-2.5">
        {isQuestion ? <MessageCircleQuestion className="text-brand-ink" /> : <ShieldQuestion className="text-warn" />}
        <span role="status" className="text-ink-soft">
          {isQuestion ? "Waiting for your answer" : text}
        </span>
        <Button
          variant="quiet"
          size="small"
          onClick={() => document.getElementById(cardIdOf(head._id, approval))?.focus()}
        >
          {isQuestion ? "Go to question" : "Review"}
        </Button>
      </div>
    );
  }
  const isIdle = kind === "queued" || kind === "droneGone";
  return (
    <div role="status" className="flex min-h-7 items-center gap-2.5 text-ink-faint">
      {isIdle || kind === "modelBusy" ? (
        <Clock />
      ) : (
        <span className="text-brand-ink">
          <Spinner />
        </span>
      )}
      <span className="wrap-anywhere">{(kind === "working" && transcript.activity) || text}</span>
      {isIdle && (
        <Button variant="quiet" size="small" isBusy={stop.isPending} onClick={() => stop.mutate()}>
          Cancel
        </Button>
      )}
    </div>
  );
}

function DroneOffline({ text, session }: { text: string; session: IChatSession }): ReactNode {
  const leaseSeconds = useServiceInfo().data?.leaseSeconds;
  const isSandboxed = useDrones().data?.find(({ _id }) => _id === session.drone)?.isolation === "sandbox";
  // Only a person moves a turn out of a sandbox.
  const hasStandIn = useOwnOnlineDrones()?.some(({ isolation }) => isolation === "sandbox" || !isSandboxed);
  const [isMoving, setIsMoving] = useState(false);
  return (
    <>
      <Callout
        tone="warning"
        action={
          <Button size="small" onClick={() => setIsMoving(true)}>
            Move now
          </Button>
        }
      >
        {text}.{" "}
        {hasStandIn && leaseSeconds && `Another drone takes over once it has been silent for ${leaseSeconds} s.`}
      </Callout>
      {isMoving && <MoveDialog session={session} onClose={() => setIsMoving(false)} />}
    </>
  );
}
