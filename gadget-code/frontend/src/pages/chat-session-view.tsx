import type { IChatSession } from "@gadget/api";
import clsx from "clsx";
import { ChevronRight, PanelRight } from "lucide-react";
import { type ReactNode, Suspense, useEffect, useState } from "react";
import { Link, useParams, useSearchParams } from "react-router";
import { DroneNotice } from "../chat-sessions/drone-notice.tsx";
import { SessionMenu } from "../chat-sessions/session-menu.tsx";
import { SessionSidebar } from "../chat-sessions/session-sidebar.tsx";
import { PANELS, type PanelId } from "../panels/panels.ts";
import { Composer } from "../prompts/composer.tsx";
import { OrphanedDraft } from "../prompts/orphaned-draft.tsx";
import { ResourcesButton } from "../resources/resources-button.tsx";
import { projectPath } from "../service/addresses.ts";
import { hasCode } from "../service/errors.ts";
import { useChatSession, useProject } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";
import { useInspectedCall } from "../tool-calls/inspected-call.ts";
import { Inspector } from "../tool-calls/inspector.tsx";
import { SessionReader } from "../turns/session-reader.ts";
import { Transcript } from "../turns/transcript.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { Callout } from "../ui/callout.tsx";
import { CrashBoundary } from "../ui/crash-boundary.tsx";
import { Loaded } from "../ui/states.tsx";
import { useTitle } from "../ui/use-title.ts";
import { NotFound } from "./not-found.tsx";

export function ChatSessionView(): ReactNode {
  const { sessionId = "" } = useParams();
  return <OpenSession key={sessionId} sessionId={sessionId} />;
}

function OpenSession({ sessionId }: { sessionId: string }): ReactNode {
  const { api, link, outbox } = useServices();
  const query = useChatSession(sessionId);
  const [reader] = useState(() => new SessionReader(api, sessionId));
  const isGone = hasCode(query.error, "not_found", "invalid");
  useEffect(() => (isGone ? undefined : reader.follow(link, outbox.lastAccepted)), [reader, link, outbox, isGone]);
  useTitle(query.data?.name);

  if (!isGone) return <Loaded query={query}>{(session) => <Layout session={session} reader={reader} />}</Loaded>;
  return (
    <div className="flex min-w-0 flex-1 flex-col">
      <NotFound thing="chat session" />
      <OrphanedDraft sessionId={sessionId} />
    </div>
  );
}

function Layout({ session, reader }: { session: IChatSession; reader: SessionReader }): ReactNode {
  const project = useProject(session.project);
  const inspected = useInspectedCall();
  const [isSidebarOpen, setIsSidebarOpen] = useState(false);
  const panel = PANELS[useSearchParams()[0].get("panel") as PanelId];
  const isCovered = isSidebarOpen || inspected || panel;
  return (
    <>
      <div className={clsx("flex min-w-0 flex-1 flex-col", isCovered && "max-lg:invisible")}>
        <div className="flex h-11 shrink-0 items-center gap-1.5 border-b pr-2 pl-4">
          <Link to={projectPath(session.project)} className="max-w-1/3 shrink-0 truncate text-ink-faint hover:text-ink">
            {project?.name}
          </Link>
          <ChevronRight className="text-ink-faint" />
          <h1 className="flex-1 truncate font-medium">{session.name}</h1>
          {project && session.status === "active" && <ResourcesButton sessionId={session._id} project={project} />}
          <SessionMenu session={session} />
          <IconButton
            icon={PanelRight}
            label="Session details"
            className="lg:hidden"
            onClick={() => setIsSidebarOpen(true)}
          />
        </div>
        <DroneNotice session={session} />
        <Transcript session={session} reader={reader} />
        <div className="mx-auto w-full max-w-3xl px-6 pb-4 max-sm:px-3 max-sm:pb-3">
          {session.status === "active" ? (
            <Composer session={session} reader={reader} />
          ) : (
            <ArchivedNote session={session} />
          )}
        </div>
      </div>
      <div
        className={clsx(
          "flex shrink-0 bg-panel max-lg:absolute max-lg:inset-0 lg:border-l",
          panel ? "lg:w-[58%]" : inspected ? "lg:w-[44%]" : "lg:w-80",
          !isCovered && "max-lg:hidden",
        )}
      >
        <CrashBoundary resetKey={Boolean(inspected)}>
          {inspected ? (
            <Inspector key={`${inspected.turnId} ${inspected.seq}`} {...inspected} session={session} reader={reader} />
          ) : panel ? (
            <Suspense>
              <panel.View session={session} reader={reader} />
            </Suspense>
          ) : (
            <SessionSidebar session={session} reader={reader} onClose={() => setIsSidebarOpen(false)} />
          )}
        </CrashBoundary>
      </div>
    </>
  );
}

function ArchivedNote({ session }: { session: IChatSession }): ReactNode {
  const { api } = useServices();
  const unarchive = useAction(() => api.unarchiveChatSession({ id: session._id }));
  return (
    <Callout
      tone="info"
      action={
        <Button size="small" isBusy={unarchive.isPending} onClick={() => unarchive.mutate()}>
          Unarchive
        </Button>
      }
    >
      This chat session is archived, and read-only.
    </Callout>
  );
}
