import type { ArchiveStatus, IChatSession, IProject } from "@gadget/api";
import { Archive, MessagesSquare } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { ImportButton } from "../export/import-button.tsx";
import { chatSessionPath } from "../service/addresses.ts";
import { useChatSessions, useOpenTurns } from "../service/queries.ts";
import { buttonClass, IconButton } from "../ui/button.tsx";
import { countOf } from "../ui/format.ts";
import { PanelHeader } from "../ui/panel-header.tsx";
import { ShowMore } from "../ui/show-more.tsx";
import { EmptyState, Loaded } from "../ui/states.tsx";
import { TimeAgo } from "../ui/time-ago.tsx";
import { useAskingFirst } from "./asking-first.ts";
import { MODES } from "./modes.tsx";
import { SessionMenu } from "./session-menu.tsx";

export function SessionList({ project }: { project: IProject | undefined }): ReactNode {
  const [pickedStatus, setStatus] = useState<ArchiveStatus>();
  const status = pickedStatus ?? project?.status ?? "active";
  const isArchive = status === "archived";
  return (
    <section aria-label="Chat sessions" className="flex min-h-0 flex-col border-t max-lg:grow lg:flex-[3_1_0]">
      <PanelHeader title={isArchive ? "Archived chat sessions" : "Chat sessions"}>
        {project?.status === "active" && <ImportButton project={project} />}
        {project && (
          <IconButton
            icon={isArchive ? MessagesSquare : Archive}
            label={isArchive ? "Show active" : "Show archived"}
            onClick={() => setStatus(isArchive ? "active" : "archived")}
          />
        )}
      </PanelHeader>
      {project ? (
        <Sessions projectId={project._id} status={status} />
      ) : (
        <EmptyState icon={MessagesSquare} title="No project chosen">
          A project's chat sessions are listed here.
        </EmptyState>
      )}
    </section>
  );
}

function Sessions({ projectId, status }: { projectId: string; status: ArchiveStatus }): ReactNode {
  const query = useChatSessions({ projectId, status, limit: 50 });
  const sessions = useAskingFirst(query.data);
  if (query.data?.length === 0) {
    return status === "active" ? (
      <EmptyState icon={MessagesSquare} title="No chat sessions yet">
        Choose a drone above, then start one below.
      </EmptyState>
    ) : (
      <EmptyState icon={Archive} title="Nothing is archived">
        Archive a chat session from its menu to free its checkout.
      </EmptyState>
    );
  }
  return (
    <Loaded query={query}>
      {() => (
        <div className="overflow-y-auto px-2 pb-2">
          <ul>
            {sessions.map((session) => (
              <SessionRow key={session._id} session={session} />
            ))}
          </ul>
          <ShowMore query={query} />
        </div>
      )}
    </Loaded>
  );
}

function Activity({ session }: { session: IChatSession }): ReactNode {
  const open = useOpenTurns().data?.filter((turn) => turn.session === session._id) ?? [];
  if (open.some((turn) => turn.isWaitingForApproval)) return <span className="text-warn">Waiting for you</span>;
  if (open.length > 0) return <span className="text-brand-ink">In progress</span>;
  return countOf(session.stats.turnCount, "turn");
}

function SessionRow({ session }: { session: IChatSession }): ReactNode {
  const path = chatSessionPath(session.project, session._id);
  return (
    <li className="flex items-center gap-1 rounded-md py-1.5 pl-2 hover:bg-hover">
      <Link to={path} tabIndex={-1} className="mr-1 min-w-0 flex-1">
        <span className="block truncate font-medium">{session.name}</span>
        <span className="block truncate text-ink-faint text-xs">
          {MODES[session.mode].label} · <Activity session={session} /> · <TimeAgo time={session.lastActiveAt} />
        </span>
      </Link>
      <Link to={path} className={buttonClass("plain", "small")}>
        Open
      </Link>
      <SessionMenu session={session} />
    </li>
  );
}
