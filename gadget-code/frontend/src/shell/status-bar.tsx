import clsx from "clsx";
import { ShieldQuestion } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { isOnline } from "../drones/drone-status.tsx";
import { chatSessionPath } from "../service/addresses.ts";
import type { LinkState } from "../service/link.ts";
import { useDrones, useOpenTurns, useServiceInfo } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { useStore } from "../storage/store.ts";
import { countOf } from "../ui/format.ts";
import { Dot, type DotTone } from "../ui/marks.tsx";

const LINK_LOOKS: Record<LinkState, { tone: DotTone; text: string }> = {
  connecting: { tone: "off", text: "Connecting…" },
  connected: { tone: "good", text: "Connected" },
  lost: { tone: "bad", text: "Connection lost. Reconnecting…" },
};

export function StatusBar(): ReactNode {
  const state = useStore(useServices().link.state);
  const version = useServiceInfo().data?.version;
  const { tone, text } = LINK_LOOKS[state];
  return (
    <footer
      className={clsx(
        "flex h-6.5 shrink-0 items-center gap-4 whitespace-nowrap border-t px-4 text-xs",
        state === "lost" ? "border-bad/30 bg-bad/12 text-bad" : "bg-panel text-ink-faint cramped:hidden",
      )}
    >
      <span role="status" className="flex items-center gap-2">
        <Dot tone={tone} />
        {text}
      </span>
      {state !== "lost" && <Workload />}
      {version && <span className="ml-auto max-sm:hidden">v{version}</span>}
    </footer>
  );
}

function Workload(): ReactNode {
  const drones = useDrones().data?.filter(isOnline);
  const turns = useOpenTurns().data;
  if (!drones || !turns) return null;
  const asking = turns.filter((turn) => turn.isWaitingForApproval);
  const others = turns.filter((turn) => !turn.isWaitingForApproval);
  // A turn stays "processing" while its drone is offline, and that is not running.
  const running = others.filter((turn) => turn.status === "processing" && drones.some(({ _id }) => _id === turn.drone));
  const waiting = others.length - running.length;
  const only = asking.length === 1 ? asking[0] : undefined;
  return (
    <>
      {asking.length > 0 && (
        <Link
          to={only ? chatSessionPath(only.project, only.session) : "/"}
          className="flex items-center gap-1.5 font-medium text-warn hover:underline"
        >
          <ShieldQuestion className="size-3" /> {asking.length} waiting for you
        </Link>
      )}
      <span className={clsx(drones.length === 0 && "text-warn", asking.length > 0 && "max-sm:hidden")}>
        {countOf(drones.length, "drone")} online
      </span>
      <Link to="/" className="truncate hover:text-ink">
        {countOf(running.length, "turn")} running{waiting > 0 && `, ${waiting} waiting`}
      </Link>
    </>
  );
}
