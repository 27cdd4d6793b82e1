// What the panel shows while it has no address to open.
import { type IAction, isLiveState } from "@gadget/api";
import { AppWindow, CircleAlert, Hourglass, Play } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { usePanelSearch } from "../panels/panel-address.ts";
import { Button, buttonClass } from "../ui/button.tsx";
import { EmptyState } from "../ui/states.tsx";

/** The menu has the rest. */
const OFFERED_SERVICES = 4;

export function NoPreview({ services, onPick }: { services: IAction[]; onPick(service: IAction): void }): ReactNode {
  const buttons = services.slice(0, OFFERED_SERVICES).map((service, index) => (
    <Button key={service.id} variant={index ? "plain" : "primary"} icon={Play} onClick={() => onPick(service)}>
      <span className="max-w-48 truncate">Run {service.name}</span>
    </Button>
  ));
  return (
    <EmptyState
      icon={AppWindow}
      title="Nothing to preview yet"
      action={buttons.length > 0 && <div className="flex flex-wrap justify-center gap-2">{buttons}</div>}
    >
      {buttons.length > 0
        ? "Run a service, or type the port of a server that already runs in this checkout."
        : "Start a server in the Terminal, or ask the agent to. Then type its port above."}
    </EmptyState>
  );
}

interface IAwaitedServiceProps {
  service: IAction;
  isStarting: boolean;
  onStart(): void;
}

export function AwaitedService({ service, isStarting, onStart }: IAwaitedServiceProps): ReactNode {
  const panelSearch = usePanelSearch();
  const output = (
    <Link to={panelSearch("actions", { action: service.id })} className={buttonClass()}>
      Show its output
    </Link>
  );
  if (isStarting || isLiveState(service.state)) {
    return (
      <div role="status" className="flex flex-1">
        <EmptyState icon={Hourglass} title={`Waiting for “${service.name}”…`} action={output}>
          It opens here once it is ready. If it never says where it listens, type its port above.
        </EmptyState>
      </div>
    );
  }
  const hasFailed = service.state === "failed";
  return (
    <EmptyState
      icon={hasFailed ? CircleAlert : AppWindow}
      title={`“${service.name}” ${hasFailed ? "failed" : "is not running"}`}
      action={
        <div className="flex gap-2">
          <Button variant="primary" icon={Play} onClick={onStart}>
            Run it
          </Button>
          {service.runId && output}
        </div>
      }
    >
      {hasFailed ? "Its output may say why." : "Run it to see it here."}
    </EmptyState>
  );
}
