import type { IOpenTurn } from "@gadget/api";
import { Bell, FolderGit2, MessagesSquare } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { DoneSection } from "../home/done-section.tsx";
import { GettingStarted } from "../home/getting-started.tsx";
import { useInbox } from "../home/inbox.ts";
import { OpenTurnRow, RecentSessionRow } from "../home/rows.tsx";
import { notificationStateOf } from "../notifications/permission.ts";
import { useChatSessions, useOpenTurns } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { buttonClass } from "../ui/button.tsx";
import { Page } from "../ui/page.tsx";
import { Section } from "../ui/section.tsx";
import { EmptyState, Loaded } from "../ui/states.tsx";
import { useTitle } from "../ui/use-title.ts";

export function Home(): ReactNode {
  const { user, storage } = useServices();
  const openTurns = useOpenTurns().data ?? [];
  const sessions = useChatSessions({ status: "active", limit: 15 });
  const working = new Set(openTurns.map(({ session }) => session));
  const done = useInbox().data?.filter(({ session }) => !session || !working.has(session)) ?? [];
  const listed = new Set([...working, ...done.map(({ session }) => session)]);
  const items = sessions.data?.filter(({ _id }) => !listed.has(_id)) ?? [];
  useTitle("Home");
  const actions = (
    <>
      {notificationStateOf(storage) === "off" && (
        <Link to="/settings/browser" className={buttonClass("quiet")}>
          <Bell /> <span className="max-sm:sr-only">Get notified</span>
        </Link>
      )}
      <Link to="/projects" className={buttonClass()}>
        <FolderGit2 /> Open a project
      </Link>
    </>
  );
  return (
    <Page title={`Hello, ${user.displayName}`} actions={actions}>
      <TurnSection title="Waiting for you" turns={openTurns.filter((turn) => turn.isWaitingForApproval)} />
      <GettingStarted />
      <TurnSection title="In progress" turns={openTurns.filter((turn) => !turn.isWaitingForApproval)} />
      <DoneSection items={done} />
      {(items.length > 0 || listed.size === 0) && (
        <Section title="Recent chat sessions">
          <Loaded query={sessions}>
            {() =>
              items.length > 0 ? (
                <ul className="divide-y">
                  {items.map((session) => (
                    <RecentSessionRow key={session._id} session={session} />
                  ))}
                </ul>
              ) : (
                <EmptyState icon={MessagesSquare} title="No chat sessions yet">
                  Open a project, select a drone, and start one.
                </EmptyState>
              )
            }
          </Loaded>
        </Section>
      )}
    </Page>
  );
}

function TurnSection({ title, turns }: { title: string; turns: IOpenTurn[] }): ReactNode {
  if (turns.length === 0) return null;
  return (
    <Section title={title}>
      <ul className="divide-y">
        {turns.map((turn) => (
          <OpenTurnRow key={turn._id} turn={turn} />
        ))}
      </ul>
    </Section>
  );
}
