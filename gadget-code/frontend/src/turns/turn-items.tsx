import type { IApprovalItem, IChatSession, IToolItem, ITranscriptItem } from "@gadget/api";
import { Fragment, type ReactNode } from "react";
import { SetupRow } from "../actions/setup-row.tsx";
import { Approval } from "../approvals/approval.tsx";
import { isCallDenied, openApprovalsOf, placeApprovals } from "../approvals/placement.ts";
import { CheckRow } from "../checks/check-row.tsx";
import { Markdown } from "../markdown/markdown.tsx";
import { Remembered } from "../memory/remembered.tsx";
import { ToolRow } from "../tool-calls/tool-row.tsx";
import { Compaction } from "./compaction.tsx";
import { Handover, Notice, Thinking } from "./rows.tsx";
import { type ITurn, isOpen } from "./session-reader.ts";
import { Subagent } from "./subagent.tsx";
import { UserMessage } from "./user-message.tsx";

interface ITurnItemsProps extends ITurn {
  session: IChatSession;
  isReachable: boolean;
  inspectedSeq: number | undefined;
}

/** The main agent, or a subagent. */
interface IAgentView {
  items: ITranscriptItem[];
  isRunning: boolean;
  /** Running, on a drone that can be reached, and not waiting for the person. */
  isWorking: boolean;
}

export function TurnItems({ head, transcript, session, isReachable, inspectedSeq }: ITurnItemsProps): ReactNode {
  const isRunning = isOpen({ head, transcript });
  const { underCall, alone } = placeApprovals(transcript.items);
  const asking = new Set(openApprovalsOf(transcript).map(({ agent }) => agent));

  function renderAgent(agent: IAgentView): ReactNode {
    return <div className="flex flex-col">{agent.items.map((item) => renderItem(item, agent))}</div>;
  }

  function renderItem(item: ITranscriptItem, agent: IAgentView): ReactNode {
    switch (item.kind) {
      case "response":
        return <Markdown key={item.seq} text={item.text} isStreaming={agent.isRunning} />;
      case "thinking":
        return <Thinking key={item.seq} text={item.text} isLive={agent.isWorking && item === agent.items.at(-1)} />;
      case "tool":
        return item.subagent ? renderSubagent(item, item.subagent) : renderCall(item, agent);
      case "approval": {
        const place = alone.get(item.seq);
        return place && renderApproval(item, place.call, place.asker);
      }
      case "steering":
        return (
          <div key={item.seq} className="my-2">
            <UserMessage sessionId={head.session} text={item.text} attachments={item.attachments} />
            <p className="mt-1 text-right text-ink-faint text-xs">Sent while it worked</p>
          </div>
        );
      case "setup": {
        const isLive = agent.isRunning && !item.end && item === agent.items.findLast(({ kind }) => kind === "setup");
        return <SetupRow key={item.seq} setup={item} isLive={isLive} />;
      }
      case "check": {
        const later = agent.items.filter((other) => other.seq > item.seq && other.kind !== "notice");
        const isLive = agent.isRunning && !item.end && later.every(({ kind }) => kind === "approval");
        const isLast = !later.some((other) => other.kind === "check" && (!other.end || other.end.result));
        return <CheckRow key={item.seq} check={item} {...{ head, session, isLive, isLast }} />;
      }
      case "compaction":
        return <Compaction key={item.seq} compaction={item} />;
      case "notice":
        return <Notice key={item.seq} notice={item} />;
      case "handover":
        return <Handover key={item.seq} handover={item} items={agent.items} />;
    }
  }

  function renderCall(call: IToolItem, agent: IAgentView): ReactNode {
    const approvals = underCall.get(call.seq);
    const details = call.result?.details;
    return (
      <Fragment key={call.seq}>
        {details?.kind === "fact" && (details.saved || details.forgotten) ? (
          <Remembered projectId={session.project} change={details} />
        ) : (
          <ToolRow
            turnId={head._id}
            call={call}
            isLive={agent.isWorking && !call.result}
            isDenied={isCallDenied(approvals)}
            isInspected={call.seq === inspectedSeq}
          />
        )}
        {approvals?.map((approval) => renderApproval(approval, call))}
      </Fragment>
    );
  }

  function renderSubagent(call: IToolItem, { prompt, items }: NonNullable<IToolItem["subagent"]>): ReactNode {
    const isActive = isRunning && !call.result;
    const isAsking = isActive && asking.has(call.callId);
    const isWorking = isActive && isReachable && !isAsking;
    return (
      <Subagent key={call.seq} call={call} isLive={isWorking} isAsking={isAsking} inspectedSeq={inspectedSeq}>
        {() => (
          <>
            <p className="wrap-anywhere whitespace-pre-wrap py-1 text-ink-soft">{prompt}</p>
            {renderAgent({ items, isRunning: isActive, isWorking })}
          </>
        )}
      </Subagent>
    );
  }

  function renderApproval(approval: IApprovalItem, call: IToolItem | undefined, asker?: IToolItem): ReactNode {
    return (
      <Approval
        key={approval.seq}
        turnId={head._id}
        approval={approval}
        call={call}
        asker={asker?.subagent?.prompt}
        isReachable={isReachable}
      />
    );
  }

  const isWorking = isRunning && isReachable && asking.size === 0;
  return transcript.items.length > 0 && renderAgent({ items: transcript.items, isRunning, isWorking });
}
