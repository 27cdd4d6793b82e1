import { type IAction, isLiveState } from "@gadget/api";
import { CircleStop, Play } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { usePanelSearch } from "../panels/panel-address.ts";
import { IconButton } from "../ui/button.tsx";
import { RunStateLabel } from "./run-state.tsx";
import { useActionControls } from "./use-action-controls.ts";

const GROUPS: [IAction["kind"], string][] = [
  ["service", "Services"],
  ["task", "Tasks"],
  ["setup", "Preparation"],
];

interface IActionListProps {
  sessionId: string;
  actions: IAction[];
  chosenId: string;
}

export function ActionList({ sessionId, actions, chosenId }: IActionListProps): ReactNode {
  return (
    <div className="@2xl:max-h-none max-h-2/5 @2xl:w-64 shrink-0 overflow-y-auto @2xl:border-r border-b @2xl:border-b-0 p-2">
      {GROUPS.map(([kind, title]) => {
        const group = actions.filter((action) => action.kind === kind);
        if (group.length === 0) return null;
        return (
          <div key={kind} className="not-first:mt-2">
            <h3 className="caption px-2 py-1">{title}</h3>
            <ul aria-label={title}>
              {group.map((action) => (
                <Row key={action.id} sessionId={sessionId} action={action} isChosen={action.id === chosenId} />
              ))}
            </ul>
          </div>
        );
      })}
    </div>
  );
}

function Row({ sessionId, action, isChosen }: { sessionId: string; action: IAction; isChosen: boolean }): ReactNode {
  const searchOf = usePanelSearch();
  const controls = useActionControls(sessionId, action.id);
  const isLive = isLiveState(action.state);
  return (
    <li className="flex items-center rounded-md hover:bg-hover has-aria-[current=true]:bg-brand/15">
      <Link
        to={{ search: searchOf("actions", { action: action.id }) }}
        replace
        aria-current={isChosen}
        className="flex h-7 min-w-0 flex-1 items-center gap-2 rounded-md pr-1 pl-2 max-sm:h-9"
      >
        <span className="flex-1 truncate">{action.name}</span> <RunStateLabel action={action} />
      </Link>
      <IconButton
        icon={isLive ? CircleStop : Play}
        label={`${isLive ? "Stop" : "Run"} ${action.name}`}
        isBusy={controls.isPending}
        onClick={() => controls.mutate(isLive ? "stop" : "start")}
      />
    </li>
  );
}
