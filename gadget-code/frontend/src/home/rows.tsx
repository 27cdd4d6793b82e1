import type { IChatSession, ITurnHead } from "@gadget/api";
import { Clock, MessageCircleQuestion, MessageSquare, ShieldQuestion } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useOpenQuestions } from "../approvals/open-questions.ts";
import { MODES } from "../chat-sessions/modes.tsx";
import { chatSessionPath } from "../service/addresses.ts";
import { useChatSession, useProject, useTurnsAwaitingApproval } from "../service/queries.ts";
import { useProgress } from "../turns/progress.ts";
import { Spinner } from "../ui/button.tsx";
import { Badge } from "../ui/marks.tsx";
import { TimeAgo } from "../ui/time-ago.tsx";

const ROW = "flex min-h-10 items-center gap-3 px-4 py-2 -outline-offset-2 hover:bg-hover";

export function OpenTurnRow({ turn }: { turn: ITurnHead }): ReactNode {
  const session = useChatSession(turn.session).data;
  const project = useProject(turn.project);
  const progress = useProgress(turn, session?.drone);
  const question = useOpenQuestions().get(turn._id);
  return (
    <li>
      <Link to={chatSessionPath(turn.project, turn.session)} className={ROW}>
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
          <span className="block truncate font-medium">{question ?? turn.prompts.user}</span>
          <span className="block truncate text-ink-faint text-xs">
            {question && progress.kind === "asking" ? "Waiting for your answer" : progress.text} · {project?.name}
          </span>
        </span>
        <span className="text-ink-faint text-xs">
          <TimeAgo time={turn.createdAt} />
        </span>
      </Link>
    </li>
  );
}

export function RecentSessionRow({ session }: { session: IChatSession }): ReactNode {
  const project = useProject(session.project);
  const asking = useTurnsAwaitingApproval().find((turn) => turn.session === session._id);
  const questions = useOpenQuestions();
  return (
    <li>
      <Link to={chatSessionPath(session.project, session._id)} className={ROW}>
        {asking && questions.has(asking._id) ? (
          <MessageCircleQuestion aria-label="A question for you" className="text-brand-ink" />
        ) : asking ? (
          <ShieldQuestion aria-label="Waiting for you" className="text-warn" />
        ) : (
          <MessageSquare className="text-ink-faint" />
        )}
        <span className="flex min-w-0 flex-1 gap-x-3 max-sm:flex-col">
          <span className="truncate font-medium">{session.name}</span>
          <span className="shrink-0 truncate text-ink-faint max-sm:text-xs sm:max-w-40">{project?.name}</span>
        </span>
        <Badge>{MODES[session.mode].label}</Badge>
        <span className="w-17 shrink-0 text-right text-ink-faint text-xs">
          <TimeAgo time={session.lastActiveAt} />
        </span>
      </Link>
    </li>
  );
}
