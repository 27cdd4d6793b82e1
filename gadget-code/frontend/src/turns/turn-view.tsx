import { type IChatSession, totalsOf } from "@gadget/api";
import clsx from "clsx";
import { CircleStop } from "lucide-react";
import { memo, type ReactNode } from "react";
import { MODES } from "../chat-sessions/modes.tsx";
import { StandingFailure } from "../checks/check-row.tsx";
import { PromptControls, TurnControls } from "../session-tree/turn-controls.tsx";
import { Callout } from "../ui/callout.tsx";
import { dateAndTime, duration } from "../ui/format.ts";
import { ChangedFiles } from "./changed-files.tsx";
import { BuildButton, ContinueButton } from "./next-step.tsx";
import { type ITurn, isOpen } from "./session-reader.ts";
import { TurnItems } from "./turn-items.tsx";
import { TurnProgress } from "./turn-progress.tsx";
import { UserMessage } from "./user-message.tsx";

interface ITurnEndProps extends ITurn {
  session: IChatSession;
  /** The conversation would go on from this turn. */
  offersNextStep: boolean;
  /** Given while the transcript shows a point that the files are not at, where nothing can be undone. */
  isUndoneHere: boolean | undefined;
}

interface ITurnViewProps extends ITurnEndProps {
  isReachable: boolean;
  inspectedSeq: number | undefined;
  /** A search led here. */
  isSought: boolean;
}

export const TurnView = memo(function TurnView(props: ITurnViewProps): ReactNode {
  const { head, session } = props;
  return (
    <article
      data-turn={head._id}
      aria-label={`Turn ${head.position}`}
      className={clsx("group/turn flex scroll-mt-6 flex-col gap-3", props.isSought && "animate-sought rounded-xs")}
    >
      <UserMessage sessionId={session._id} text={head.prompts.user} attachments={head.attachments} />
      <PromptControls session={session} head={head} isOpen={isOpen(props)} />
      <TurnItems {...props} />
      {isOpen(props) ? <TurnProgress {...props} /> : <TurnEnd {...props} />}
    </article>
  );
});

function TurnEnd({ head, transcript, session, offersNextStep, isUndoneHere }: ITurnEndProps): ReactNode {
  const { status, error } = transcript.end ?? head;
  const { changes, drone } = transcript;
  const facts = drone && [MODES[head.mode].label, head.llm, drone.name, duration(totalsOf(transcript).durationMs)];
  const goOn = offersNextStep && drone && <ContinueButton session={session} />;
  return (
    <>
      {status === "error" && (
        <Callout tone="error" action={goOn}>
          {error ?? "The turn failed."}
        </Callout>
      )}
      {status === "stopped" && (
        <p className="flex items-center gap-2.5 text-ink-soft">
          <CircleStop className="text-ink-faint" /> {drone ? "Stopped" : "Stopped before it started"} {goOn}
        </p>
      )}
      {status === "finished" && <StandingFailure items={transcript.items} />}
      {status === "finished" && offersNextStep && head.mode === "plan" && <BuildButton session={session} />}
      {changes && changes.total > 0 && (
        <ChangedFiles turnId={head._id} session={session} isUndoneHere={isUndoneHere} {...changes} />
      )}
      <div className="-my-1.5 flex min-h-7 items-center gap-2 text-ink-faint text-xs">
        {facts && (
          <p
            className="truncate"
            onPointerEnter={({ currentTarget }) => currentTarget.setAttribute("title", dateAndTime(head.createdAt))}
          >
            {facts.join(" · ")}
          </p>
        )}
        <TurnControls
          session={session}
          head={head}
          hasAnswer={transcript.items.some(({ kind }) => kind === "response")}
        />
      </div>
    </>
  );
}
