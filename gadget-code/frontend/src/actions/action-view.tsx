import { type IAction, isLiveState } from "@gadget/api";
import { AppWindow, CircleStop, Play, RotateCw, SquareTerminal } from "lucide-react";
import { type ReactNode, useCallback } from "react";
import { Link } from "react-router";
import { usePanelSearch } from "../panels/panel-address.ts";
import { useServices } from "../service/services.ts";
import { type IOutput, OutputView } from "../terminal/output-view.tsx";
import { Button, buttonClass } from "../ui/button.tsx";
import { EmptyState } from "../ui/states.tsx";
import { VisibleText } from "../ui/visible-text.tsx";
import { followOutput } from "./follow-output.ts";
import { RunStateLabel } from "./run-state.tsx";
import { useActionControls } from "./use-action-controls.ts";

const HINTS: Record<IAction["kind"], string> = {
  task: "Its output appears here. It goes on if you close this page.",
  service: "It runs until you stop it. Once it prints its address, you can open a preview.",
  setup: "It runs by itself before this checkout's first turn or action.",
};

export function ActionView({ sessionId, action }: { sessionId: string; action: IAction }): ReactNode {
  const searchOf = usePanelSearch();
  const controls = useActionControls(sessionId, action.id);
  const { name, command, runId, port } = action;
  const isLive = isLiveState(action.state);
  const pending = controls.isPending ? controls.variables : undefined;

  return (
    <section aria-label={`Action ${name}`} className="flex min-h-0 min-w-0 flex-1 flex-col">
      <div className="flex shrink-0 flex-col gap-1 border-b px-3 py-2">
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <h3 className="min-w-0 truncate font-medium">{name}</h3>
          <span role="status">
            <RunStateLabel action={action} isDetailed />
          </span>
          <div className="ml-auto flex gap-1.5">
            {port !== null && (
              <Link
                to={{ search: searchOf("preview", { port: String(port) }) }}
                className={buttonClass("primary", "small")}
              >
                <AppWindow /> Preview
              </Link>
            )}
            {isLive && (
              <Button
                size="small"
                icon={RotateCw}
                isBusy={pending === "restart"}
                onClick={() => controls.mutate("restart")}
              >
                Restart
              </Button>
            )}
            <Button
              size="small"
              variant={isLive ? "plain" : "primary"}
              icon={isLive ? CircleStop : Play}
              isBusy={pending === "start" || pending === "stop"}
              onClick={() => controls.mutate(isLive ? "stop" : "start")}
            >
              {isLive ? "Stop" : runId ? "Run again" : "Run"}
            </Button>
          </div>
        </div>
        <p className="code wrap-anywhere line-clamp-3 whitespace-pre-wrap text-ink-faint" title={command}>
          <VisibleText text={command} />
        </p>
      </div>
      {runId ? (
        <RunOutput sessionId={sessionId} runId={runId} name={name} />
      ) : (
        <EmptyState icon={SquareTerminal} title="Not run yet">
          {HINTS[action.kind]}
        </EmptyState>
      )}
    </section>
  );
}

function RunOutput({ sessionId, runId, name }: { sessionId: string; runId: string; name: string }): ReactNode {
  const { account } = useServices();
  const follow = useCallback(
    (output: IOutput) => followOutput(account, sessionId, runId, output),
    [account, sessionId, runId],
  );
  return <OutputView label={`Output of ${name}`} follow={follow} />;
}
