import type { IChatSession } from "@gadget/api";
import { hasCode } from "@gadget/api";
import clsx from "clsx";
import { ChevronRight, Flag, PanelRightClose, PanelRightOpen } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Link, useNavigate, useParams } from "react-router";
import { DroneNotice } from "../chat-sessions/drone-notice.tsx";
import { SessionMenu } from "../chat-sessions/session-menu.tsx";
import { usePanelSearch } from "../panels/panel-address.ts";
import type { IPanelProps } from "../panels/panel-props.ts";
import { PanelTabs, TabPanel } from "../panels/panel-tabs.tsx";
import { SidePane } from "../panels/side-pane.tsx";
import { useOpenTab } from "../panels/use-open-tab.ts";
import { Composer } from "../prompts/composer.tsx";
import { OrphanedDraft } from "../prompts/orphaned-draft.tsx";
import { ResourcesButton } from "../resources/resources-button.tsx";
import { projectPath, racePath } from "../service/addresses.ts";
import { useChatSession, useProject } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";
import { BranchNotice } from "../session-tree/branch-notice.tsx";
import { useFollowLeaf, useLeaf } from "../session-tree/leaf-address.ts";
import { useInspectedCall } from "../tool-calls/inspected-call.ts";
import { SessionReader } from "../turns/session-reader.ts";
import { Transcript } from "../turns/transcript.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { Callout } from "../ui/callout.tsx";
import { Loaded } from "../ui/states.tsx";
import { useTitle } from "../ui/use-title.ts";
import { NotFound } from "./not-found.tsx";

export function ChatSessionView(): ReactNode {
  const { sessionId = "" } = useParams();
  return <OpenSession key={sessionId} sessionId={sessionId} />;
}

function OpenSession({ sessionId }: { sessionId: string }): ReactNode {
  const { api, link, outbox, takeOpening } = useServices();
  const query = useChatSession(sessionId);
  const [leaf] = useLeaf();
  const [reader] = useState(() => {
    const opening = takeOpening();
    // It holds the present branch, which is not what an address with a leaf asks for.
    return new SessionReader(api, sessionId, opening?.session._id === sessionId && !leaf ? opening : undefined);
  });
  const isGone = hasCode(query.error, "not_found", "invalid");
  useFollowLeaf(sessionId, reader);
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

function Layout({ session, reader }: IPanelProps): ReactNode {
  const navigate = useNavigate();
  const panelSearch = usePanelSearch();
  const inspected = useInspectedCall();
  const isActive = session.status === "active";
  const wanted = useOpenTab(session._id);
  // An archived chat session has no checkout for a panel to show.
  const tab = isActive || wanted === "chat" ? wanted : "session";
  const isAlone = tab === "chat" && !inspected;
  const open = (id: string): unknown => navigate({ search: panelSearch(id) });
  return (
    <div className="flex min-w-0 flex-1 flex-col">
      <div className="flex shrink-0 border-b max-lg:flex-col">
        <Heading session={session} />
        <div className="flex h-11 items-center gap-1 px-2 max-lg:border-t">
          <PanelTabs hasPanels={isActive} selected={inspected ? undefined : tab} onSelect={open} />
          <IconButton
            icon={isAlone ? PanelRightOpen : PanelRightClose}
            label={isAlone ? "Show panel" : "Hide panel"}
            className="max-lg:hidden"
            onClick={() => open(isAlone ? "session" : "chat")}
          />
        </div>
      </div>
      <div className="relative flex min-h-0 flex-1">
        {/* Hidden in place, so that the transcript keeps its scroll position under a phone's panel. */}
        <TabPanel
          tab="chat"
          className={clsx(
            "flex min-w-0 flex-1 flex-col outline-0",
            !isAlone && "max-lg:invisible max-lg:absolute max-lg:inset-0",
          )}
        >
          <DroneNotice session={session} />
          <Transcript session={session} reader={reader} />
          <div className="mx-auto w-full max-w-3xl px-6 pb-4 max-sm:px-3 max-sm:pb-3">
            <BranchNotice session={session} reader={reader} />
            {isActive ? <Composer session={session} reader={reader} /> : <ArchivedNote session={session} />}
          </div>
        </TabPanel>
        <SidePane {...{ session, reader, tab, inspected }} />
      </div>
    </div>
  );
}

function Heading({ session }: { session: IChatSession }): ReactNode {
  const project = useProject(session.project);
  return (
    <div className="flex h-11 min-w-0 items-center gap-1.5 pr-2 pl-4 lg:flex-1">
      <Link to={projectPath(session.project)} className="max-w-1/3 shrink-0 truncate text-ink-faint hover:text-ink">
        {project?.name}
      </Link>
      <ChevronRight className="text-ink-faint" />
      {session.race && (
        <>
          <Link
            to={racePath(session.project, session.race)}
            className="flex shrink-0 items-center gap-1.5 text-ink-faint hover:text-ink"
          >
            <Flag /> <span className="max-sm:sr-only">Race</span>
          </Link>
          <ChevronRight className="text-ink-faint" />
        </>
      )}
      <h1 className="truncate font-medium max-lg:flex-1">{session.name}</h1>
      {project && session.status === "active" && <ResourcesButton sessionId={session._id} project={project} />}
      <SessionMenu session={session} />
    </div>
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
