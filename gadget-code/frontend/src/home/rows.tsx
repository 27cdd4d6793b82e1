import type { IChatSession, ITurnHead } from "@gadget/api";
import { Clock, MessageCircleQuestion, MessageSquare, ShieldQuestion } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useOpenRequests } from "../approvals/open-questions.ts";
import { MODES } from "../chat-sessions/modes.tsx";
import { chatSessionPath } from "../service/addresses.ts";
import { useChatSession, useProject } from "../service/queries.ts";
import { useProgress } from "../turns/progress.ts";
import { Spinner } from "../ui/button.tsx";
import { Badge } from "../ui/marks.tsx";
import { Age } from "../ui/time-ago.tsx";
import { describeRequest } from "./describe-request.ts";

export function OpenTurnRow({ turn }: { turn: ITurnHead }): ReactNode {
  const session = useChatSession(turn.session).data;
  const project = useProject(turn.project);
  const progress = useProgress(turn, session?.drone);
  const request = useOpenRequests().requests.get(turn._id)?.request;
  const question = request?.kind === "question";
  return (
    <li>
      <Link to={chatSessionPath(turn.project, turn.session)} className="list-row">
        <span className="text-brand-ink">
          {question ? (
            <MessageCircleQuestion />
          ) : turn.isWaitingForApproval ? (
            <ShieldQuestion className="text-warn" />
          ) : progress.kind === "working" ? (
            <Spinner />
          ) : (
            <Clock className="text-ink-faint" />
          )}
        </span>
        <span className="min-w-0 flex-1">
          <span className="block truncate font-medium">{request ? describeRequest(request) : turn.prompts.user}</span>
          <span className="block truncate text-ink-faint text-xs">
            {question && progress.kind === "asking" ? "Waiting for your answer" : progress.text} · {project?.name}
            {request && session && ` · ${session.name}`}
          </span>
        </span>
        <Age time={turn.createdAt} />
      </Link>
    </li>
  );
}

export function RecentSessionRow({ session }: { session: IChatSession }): ReactNode {
  const project = useProject(session.project);
  return (
    <li>
      <Link to={chatSessionPath(session.project, session._id)} className="list-row">
        <MessageSquare className="text-ink-faint" />
        <span className="flex min-w-0 flex-1 gap-x-3 max-sm:flex-col">
          <span className="truncate font-medium">{session.name}</span>
          <span className="shrink-0 truncate text-ink-faint max-sm:text-xs sm:max-w-40">{project?.name}</span>
        </span>
        <Badge>{MODES[session.mode].label}</Badge>
        <Age time={session.lastActiveAt} />
      </Link>
    </li>
  );
}
