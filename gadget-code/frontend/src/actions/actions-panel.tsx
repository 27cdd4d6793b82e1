import { type IAction, type IActionList, isLiveState } from "@gadget/api";
import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import type { IPanelProps } from "../panels/panel-props.ts";
import { PreparationButton } from "../projects/preparation-button.tsx";
import { useProject } from "../service/queries.ts";
import { Callout, ErrorCallout } from "../ui/callout.tsx";
import { PanelHeader } from "../ui/panel-header.tsx";
import { EmptyState, Loaded } from "../ui/states.tsx";
import { ActionList } from "./action-list.tsx";
import { ActionView } from "./action-view.tsx";
import { useActionList } from "./use-action-list.ts";

export default function ActionsPanel({ session }: IPanelProps): ReactNode {
  const project = useProject(session.project);
  const list = useActionList(session._id);
  const addAction = project && <PreparationButton project={project} label="Add an action" tab="actions" />;

  return (
    <div className="@container flex min-h-0 flex-1 flex-col">
      <PanelHeader title="Actions">
        {list.data && (
          <span className="code mr-2 text-ink-faint" title="This checkout's own port, which every command is given">
            PORT={list.data.port}
          </span>
        )}
        {project && <PreparationButton project={project} label="Setup and actions" size="small" />}
      </PanelHeader>
      <Loaded query={list}>
        {({ items, problems }) => (
          <>
            <div className="flex max-h-1/3 shrink-0 flex-col gap-2 overflow-y-auto px-3 pb-3 empty:hidden">
              <ErrorCallout error={list.error} />
              {problems.map((problem) => (
                <Callout key={problem} tone="warning">
                  {problem}
                </Callout>
              ))}
            </div>
            {items.length > 0 ? (
              <Actions sessionId={session._id} items={items} />
            ) : (
              <EmptyState icon={Play} title="Nothing to run yet" action={addAction}>
                The scripts of package.json appear here by themselves. Save any other command with the project.
              </EmptyState>
            )}
          </>
        )}
      </Loaded>
    </div>
  );
}

function Actions({ sessionId, items }: { sessionId: string; items: IActionList["items"] }): ReactNode {
  const chosenId = useSearchParams()[0].get("action");
  const newest = items.toSorted((a, b) => rankOf(b) - rankOf(a))[0] as IAction;
  const chosen = items.find(({ id }) => id === chosenId) ?? newest;
  return (
    <div className="flex min-h-0 flex-1 @2xl:flex-row flex-col border-t">
      <ActionList sessionId={sessionId} actions={items} chosenId={chosen.id} />
      <ActionView key={chosen.id} sessionId={sessionId} action={chosen} />
    </div>
  );
}

/** Live runs come first, and then the latest. */
function rankOf({ state, startedAt }: IAction): number {
  return (startedAt ?? 0) * (isLiveState(state) ? 2 : 1);
}
