import type { IChatSession, ITranscript, ITranscriptItem } from "@gadget/api";
import { BadgeMinus, CircleAlert, CircleCheck, CircleStop, Clock, ShieldQuestion } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { openApprovalsOf } from "../approvals/placement.ts";
import { CheckRow } from "../checks/check-row.tsx";
import { describeRequest } from "../home/describe-request.ts";
import { chatSessionPath } from "../service/addresses.ts";
import { useProject } from "../service/queries.ts";
import { activityOf } from "../tool-calls/activity.ts";
import { useProgress } from "../turns/progress.ts";
import type { ITurn } from "../turns/session-reader.ts";
import { buttonClass, Spinner } from "../ui/button.tsx";
import { Callout } from "../ui/callout.tsx";

type IProps = ITurn & { session: IChatSession };

const LINE = "flex min-h-6 min-w-0 items-center gap-2";
const ENDS = {
  finished: { Icon: CircleCheck, text: "Finished", colour: "text-ink-soft" },
  stopped: { Icon: CircleStop, text: "Stopped", colour: "text-ink-faint" },
  error: { Icon: CircleAlert, text: "Failed", colour: "text-bad" },
};

export function EntrantStatus(props: IProps): ReactNode {
  const { end } = props.transcript;
  if (!end) return <Progress {...props} />;
  const { Icon, text, colour } = ENDS[end.status];
  return (
    <>
      <p className={LINE}>
        <Icon className={colour} /> {text}
      </p>
      {end.error && <Callout tone="error">{end.error}</Callout>}
    </>
  );
}

function Progress({ head, transcript, session }: IProps): ReactNode {
  const [approval] = openApprovalsOf(transcript);
  // The log can be ahead of the head.
  const turn = {
    ...head,
    status: transcript.drone ? "processing" : head.status,
    isWaitingForApproval: Boolean(approval),
  };
  const { kind, text } = useProgress(turn, session.drone);
  if (kind === "asking" && approval) {
    const isQuestion = approval.request.kind === "question";
    return (
      <>
        <p className={LINE}>
          <ShieldQuestion className="text-warn" />
          <span className="flex-1 text-warn">{isQuestion ? "Waiting for your answer" : text}</span>
          <Link to={chatSessionPath(session.project, session._id)} className={buttonClass("plain", "small")}>
            {isQuestion ? "Answer" : "Review"}
          </Link>
        </p>
        <p className="wrap-anywhere line-clamp-2 text-ink-faint text-xs">{describeRequest(approval.request)}</p>
      </>
    );
  }
  const isBusy = kind === "working" || kind === "starting" || kind === "stopping";
  return (
    <p className={LINE}>
      <span className={isBusy ? "text-brand-ink" : "text-ink-faint"}>{isBusy ? <Spinner /> : <Clock />}</span>
      <span className={kind === "working" ? "truncate" : "wrap-anywhere"}>
        {kind === "working" ? doingOf(transcript) : text}
      </span>
    </p>
  );
}

function lastWorkOf({ items }: ITranscript): ITranscriptItem | undefined {
  return items.findLast(({ kind }) => kind !== "notice" && kind !== "approval");
}

function doingOf(transcript: ITranscript): string {
  const last = lastWorkOf(transcript);
  if (last?.kind === "setup" && !last.end) return `Setting up with ${last.command}`;
  if (last?.kind === "check" && !last.end) return "Waiting for the check";
  return transcript.activity ?? activityOf(transcript.items);
}

/** The newest run of the project's check, or why a turn that is over has none. */
export function EntrantCheck({ head, transcript, session }: IProps): ReactNode {
  const project = useProject(session.project);
  const check = transcript.items.findLast((item) => item.kind === "check");
  if (check) {
    const isLive = !check.end && !transcript.end && check === lastWorkOf(transcript);
    return (
      <div>
        <CheckRow key={check.seq} {...{ check, head, session, isLive }} isLast />
      </div>
    );
  }
  if (!transcript.end) return null;
  return (
    <p className={`${LINE} text-ink-faint`}>
      <BadgeMinus /> {project?.checkCommand ? "Not checked" : "Not checked: the project has no check command"}
    </p>
  );
}
