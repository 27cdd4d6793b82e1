import { type IChatSession, totalsOf } from "@gadget/api";
import { CircleStop } from "lucide-react";
import { memo, type ReactNode } from "react";
import { MODES } from "../chat-sessions/modes.tsx";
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
}

interface ITurnViewProps extends ITurnEndProps {
  isReachable: boolean;
  inspectedSeq: number | undefined;
}

export const TurnView = memo(function TurnView(props: ITurnViewProps): ReactNode {
  const { head, session } = props;
  return (
    <article data-turn={head._id} aria-label={`Turn ${head.position}`} className="flex flex-col gap-3">
      <UserMessage sessionId={session._id} text={head.prompts.user} attachments={head.attachments} />
      <TurnItems {...props} />
      {isOpen(props) ? <TurnProgress {...props} /> : <TurnEnd {...props} />}
    </article>
  );
});

function TurnEnd({ head, transcript, session, offersNextStep }: ITurnEndProps): ReactNode {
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
      {status === "finished" && offersNextStep && head.mode === "plan" && <BuildButton session={session} />}
      {changes && changes.total > 0 && <ChangedFiles turnId={head._id} session={session} {...changes} />}
      {facts && (
        <p className="truncate text-ink-faint text-xs" title={dateAndTime(head.createdAt)}>
          {facts.join(" · ")}
        </p>
      )}
    </>
  );
}
