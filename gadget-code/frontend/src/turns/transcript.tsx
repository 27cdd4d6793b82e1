import { type IChatSession, notesOnPath, undoneBy } from "@gadget/api";
import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { ArrowDown, Clock, MessageSquare } from "lucide-react";
import { Fragment, memo, type ReactNode, useEffect, useRef } from "react";
import { UncommittedWorkNote } from "../projects/source.tsx";
import { useProject, useSessionNotes } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { useStore } from "../storage/store.ts";
import { useInspectedCall } from "../tool-calls/inspected-call.ts";
import { Button } from "../ui/button.tsx";
import { EmptyState, ErrorState, Loading } from "../ui/states.tsx";
import { isCompaction } from "./compaction.tsx";
import { shownTurnsOf } from "./follow-ups.ts";
import { LiveTasks } from "./live-tasks.tsx";
import { useIsDroneReachable } from "./progress.ts";
import { ModelChange, SessionNotes } from "./rows.tsx";
import { isOpen, type SessionReader } from "./session-reader.ts";
import { TurnView } from "./turn-view.tsx";
import { useFollowBottom } from "./use-follow-bottom.ts";
import { useSoughtTurn } from "./use-sought-turn.ts";
import { UserMessage } from "./user-message.tsx";

interface ITranscriptProps {
  session: IChatSession;
  reader: SessionReader;
}

export const Transcript = memo(function Transcript({ session, reader }: ITranscriptProps): ReactNode {
  const { turns, hasOlder, otherLeaf, error } = useStore(reader.state);
  const notes = notesOnPath(useSessionNotes(session._id).data ?? [], turns?.map(({ head }) => head) ?? []);
  const undoneHere = otherLeaf ? undoneBy(notes) : undefined;
  const isReachable = useIsDroneReachable(session.drone);
  const inspected = useInspectedCall();
  const pending = useStore(useServices().outbox.pending).filter(
    ({ sessionId, clientId }) => sessionId === session._id && !turns?.some(({ head }) => head.clientId === clientId),
  );
  const shown = shownTurnsOf(turns ?? []);
  const running = shown.find(isOpen);
  const tasks = running?.transcript.tasks ?? [];
  const isIdle = !running && !otherLeaf && pending.length === 0 && session.status === "active";
  const latest = isIdle ? shown.findLast(({ head }) => !isCompaction(head.prompts.user)) : undefined;
  const firstTurnId = shown[0]?.head._id;
  const { viewport, content, isFollowing, jumpToLatest, jumpToTurn } = useFollowBottom(firstTurnId);

  const justSent = pending.at(-1)?.clientId;
  useEffect(() => {
    if (justSent) jumpToLatest();
  }, [justSent, jumpToLatest]);

  useEffect(jumpToLatest, [otherLeaf]);
  const soughtTurn = useSoughtTurn(turns, otherLeaf, jumpToTurn);

  return (
    <>
      <div className="relative min-h-0 flex-1">
        <div
          ref={viewport}
          role="log"
          aria-label="Transcript"
          aria-live="off"
          className="relative h-full overflow-y-auto [scrollbar-gutter:stable_both-edges] max-sm:[scrollbar-gutter:auto]"
        >
          <div ref={content} className="mx-auto flex min-h-full max-w-3xl flex-col gap-6 px-6 py-6 max-sm:px-4">
            {!turns && (error ? <ErrorState error={error} onRetry={() => reader.refresh()} /> : <Loading />)}
            {turns?.length === 0 && pending.length === 0 && !otherLeaf && <EmptyChat session={session} />}
            {turns && hasOlder && <OlderTurns key={turns?.[0]?.head._id} reader={reader} />}
            {turns && !hasOlder && <SessionNotes notes={notes} from={0} before={shown[0]?.head.position} />}
            {shown.map(({ head, transcript }, index) => (
              <Fragment key={head._id}>
                <ModelChange before={shown[index - 1]?.head} head={head} />
                <TurnView
                  head={head}
                  transcript={transcript}
                  session={session}
                  isReachable={isReachable}
                  isUndoneHere={undoneHere?.includes(head._id)}
                  isSought={head._id === soughtTurn}
                  offersNextStep={head === latest?.head}
                  inspectedSeq={inspected?.turnId === head._id ? inspected.seq : undefined}
                />
                <SessionNotes notes={notes} from={head.position} before={shown[index + 1]?.head.position} />
              </Fragment>
            ))}
            {pending.map(({ clientId, prompt, attachments, delay }) => (
              // Behind a running turn it is about to join the composer's list, and should not flash by here.
              <div key={clientId} className={clsx(running && "animate-appear-late")}>
                <UserMessage sessionId={session._id} text={prompt} attachments={attachments} />
                <p className="mt-1.5 flex animate-appear-late items-center justify-end gap-1.5 text-ink-faint text-xs">
                  <Clock className="size-3" /> Not sent yet. It is saved, and will be retried.
                </p>
                {delay && (
                  <p role="status" className="mt-0.5 text-right text-warn text-xs">
                    {delay}
                  </p>
                )}
              </div>
            ))}
          </div>
        </div>
        <div className="pointer-events-none absolute inset-x-3 bottom-0 h-5 bg-linear-to-t from-canvas" />
        {!isFollowing && (
          <Button
            size="small"
            icon={ArrowDown}
            className="absolute bottom-3 left-1/2 -translate-x-1/2 animate-appear shadow-float sm:h-7"
            onClick={jumpToLatest}
          >
            Jump to latest
          </Button>
        )}
      </div>
      {tasks.length > 0 && <LiveTasks tasks={tasks} />}
    </>
  );
});

/** Loads the page before, as soon as it scrolls into view. */
function OlderTurns({ reader }: { reader: SessionReader }): ReactNode {
  const { mutate, isPending, error } = useMutation({ mutationFn: () => reader.loadOlder() });
  const ref = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      mutate();
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [mutate]);
  return (
    <Button ref={ref} variant="quiet" size="small" className="self-center" isBusy={isPending} onClick={() => mutate()}>
      {error ? "Earlier turns could not be loaded. Try again" : "Earlier turns"}
    </Button>
  );
}

function EmptyChat({ session }: { session: IChatSession }): ReactNode {
  const project = useProject(session.project);
  return (
    <EmptyState
      icon={MessageSquare}
      title="What should the agent do?"
      action={
        <div className="max-w-96">
          <UncommittedWorkNote project={project} />
        </div>
      }
    >
      It works in a checkout of its own, on its own branch. Enter sends, and Shift+Enter starts a new line.
    </EmptyState>
  );
}
