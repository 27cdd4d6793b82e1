import { type IChatSession, type ITranscriptItem, totalsOf } from "@gadget/api";
import { CircleStop } from "lucide-react";
import { Fragment, memo, type ReactNode } from "react";
import { Approval } from "../approvals/approval.tsx";
import { approvalsByCall, isCallDenied, openApprovalOf } from "../approvals/placement.ts";
import { MODES } from "../chat-sessions/modes.tsx";
import { Markdown } from "../markdown/markdown.tsx";
import { ToolRow } from "../tool-calls/tool-row.tsx";
import { Callout } from "../ui/callout.tsx";
import { dateAndTime, duration } from "../ui/format.ts";
import { ChangedFiles } from "./changed-files.tsx";
import { Handover, Notice, Thinking, UserMessage } from "./rows.tsx";
import { type ITurn, isOpen } from "./session-reader.ts";
import { TurnProgress } from "./turn-progress.tsx";

interface ITurnViewProps extends ITurn {
  session: IChatSession;
  isReachable: boolean;
  inspectedSeq: number | undefined;
}

export const TurnView = memo(function TurnView({
  head,
  transcript,
  session,
  isReachable,
  inspectedSeq,
}: ITurnViewProps): ReactNode {
  const { items } = transcript;
  const isRunning = isOpen({ head, transcript });
  const approvals = approvalsByCall(items);
  const isWorking = isRunning && isReachable && !openApprovalOf(transcript);

  function renderItem(item: ITranscriptItem): ReactNode {
    switch (item.kind) {
      case "response":
        return <Markdown key={item.seq} text={item.text} isStreaming={isRunning} />;
      case "thinking":
        return <Thinking key={item.seq} text={item.text} isLive={isWorking && item === items.at(-1)} />;
      case "tool":
        return (
          <Fragment key={item.seq}>
            <ToolRow
              turnId={head._id}
              call={item}
              isLive={isWorking && !item.result}
              isDenied={isCallDenied(approvals.get(item.seq))}
              isInspected={item.seq === inspectedSeq}
            />
            {approvals.get(item.seq)?.map((approval) => (
              <Approval
                key={approval.seq}
                turnId={head._id}
                approval={approval}
                call={item}
                isReachable={isReachable}
              />
            ))}
          </Fragment>
        );
      case "approval":
        // Shown under its call.
        return null;
      case "notice":
        return <Notice key={item.seq} notice={item} />;
      case "handover":
        return <Handover key={item.seq} handover={item} items={items} />;
    }
  }

  return (
    <article data-turn={head._id} aria-label={`Turn ${head.position}`} className="flex flex-col gap-3">
      <UserMessage text={head.prompts.user} />
      {items.length > 0 && <div className="flex flex-col">{items.map(renderItem)}</div>}
      {isRunning ? (
        <TurnProgress head={head} transcript={transcript} session={session} />
      ) : (
        <TurnEnd head={head} transcript={transcript} session={session} />
      )}
    </article>
  );
});

function TurnEnd({ head, transcript, session }: ITurn & { session: IChatSession }): ReactNode {
  const { status, error } = transcript.end ?? head;
  const { changes, drone } = transcript;
  const facts = drone && [MODES[head.mode].label, head.llm, drone.name, duration(totalsOf(transcript).durationMs)];
  return (
    <>
      {status === "error" && <Callout tone="error">{error ?? "The turn failed."}</Callout>}
      {status === "stopped" && (
        <p className="flex items-center gap-2.5 text-ink-soft">
          <CircleStop className="text-ink-faint" /> {drone ? "Stopped" : "Stopped before it started"}
        </p>
      )}
      {changes && changes.total > 0 && <ChangedFiles turnId={head._id} session={session} {...changes} />}
      {facts && (
        <p className="truncate text-ink-faint text-xs" title={dateAndTime(head.createdAt)}>
          {facts.join(" · ")}
        </p>
      )}
    </>
  );
}
