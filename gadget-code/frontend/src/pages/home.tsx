import type { IOpenTurn } from "@gadget/api";
import { FolderGit2, MessagesSquare } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useAskingFirst } from "../chat-sessions/asking-first.ts";
import { GettingStarted } from "../home/getting-started.tsx";
import { OpenTurnRow, RecentSessionRow } from "../home/rows.tsx";
import { useChatSessions, useOpenTurns } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { buttonClass } from "../ui/button.tsx";
import { Section } from "../ui/section.tsx";
import { EmptyState, Loaded } from "../ui/states.tsx";
import { useTitle } from "../ui/use-title.ts";

export function Home(): ReactNode {
  const { user } = useServices();
  const openTurns = useOpenTurns().data ?? [];
  const sessions = useChatSessions({ status: "active", limit: 15 });
  const items = useAskingFirst(sessions.data);
  useTitle("Home");
  return (
    <div className="min-w-0 flex-1 overflow-y-auto">
      <div className="mx-auto flex max-w-3xl flex-col gap-8 px-6 py-12 max-sm:px-4 max-sm:py-6">
        <div className="flex items-center justify-between gap-4">
          <h1 className="truncate font-semibold text-xl tracking-tight">Hello, {user.displayName}</h1>
          <Link to="/projects" className={buttonClass()}>
            <FolderGit2 /> Open a project
          </Link>
        </div>
        <TurnSection title="Waiting for you" turns={openTurns.filter((turn) => turn.isWaitingForApproval)} />
        <GettingStarted />
        <TurnSection title="In progress" turns={openTurns.filter((turn) => !turn.isWaitingForApproval)} />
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
      </div>
    </div>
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
