import type { IDrone, IOpenTurn, ITurnHead } from "@gadget/api";
import { isOnline } from "../drones/drone-status.tsx";
import { useDrones, useOpenTurns } from "../service/queries.ts";
import { useIsLinkLost } from "../service/services.ts";
import { countOf, ordinal } from "../ui/format.ts";

interface IProgress {
  kind:
    | "working"
    | "asking"
    | "starting"
    | "stopping"
    | "queued"
    | "modelBusy"
    | "linkLost"
    | "noDrone"
    | "droneOffline"
    | "droneGone";
  text: string;
}

interface ISituation {
  turn: ITurnHead;
  droneId: string | null | undefined;
  drones: IDrone[] | undefined;
  openTurns: IOpenTurn[];
  isLinkLost: boolean;
}

/** What an open turn is doing or waiting for. It is "working" only while both the link and its drone are alive. */
export function useProgress(turn: ITurnHead, droneId: string | null | undefined): IProgress {
  const isLinkLost = useIsLinkLost();
  const drones = useDrones().data;
  const openTurns = useOpenTurns().data ?? [];
  return progressOf({ turn, droneId, drones, openTurns, isLinkLost });
}

function progressOf({ turn, droneId, drones, openTurns, isLinkLost }: ISituation): IProgress {
  const earlier = openTurns.filter(({ session, position }) => session === turn.session && position < turn.position);
  const drone = drones?.find(({ _id }) => _id === droneId);
  const isQueued = turn.status === "queued";

  if (isQueued && earlier.length > 0) {
    return {
      kind: "queued",
      text: `Queued behind ${earlier.length === 1 ? "an earlier turn" : countOf(earlier.length, "earlier turn")}`,
    };
  }
  if (isLinkLost) return { kind: "linkLost", text: "Connection lost" };
  if (!drones) return { kind: "starting", text: "Checking…" };
  if (droneId && !drone) return { kind: "droneGone", text: "Its drone is no longer shared with you" };
  if (!drones.some(isOnline)) {
    return {
      kind: "noDrone",
      text: drone ? `${drone.name} is offline, and no other drone is online` : "No drone is online",
    };
  }
  if (drone && !isOnline(drone)) return { kind: "droneOffline", text: `${drone.name} is offline` };
  if (turn.isStopRequested) return { kind: "stopping", text: "Stopping…" };
  if (turn.isWaitingForApproval) return { kind: "asking", text: "Waiting for your approval" };
  if (!isQueued && turn.modelQueuePosition) {
    return { kind: "modelBusy", text: `${ordinal(turn.modelQueuePosition)} in line for ${turn.llm}` };
  }
  if (!isQueued) return { kind: "working", text: drone ? `Working on ${drone.name}` : "Working" };

  const hasRoom = (drone ? [drone] : drones).some(({ status }) => status === "available");
  if (hasRoom) return { kind: "starting", text: "Starting…" };
  const rivals = openTurns.filter((other) => !drone || !other.drone || other.drone === drone._id);
  return {
    kind: "queued",
    text: `Queued: ${drone?.name ?? "every drone"} is busy, ${ordinal(placeInLine(turn, rivals))} in line`,
  };
}

/** Only the oldest open turn of a chat session waits for a drone. Its others wait for that one. */
function placeInLine(turn: ITurnHead, openTurns: ITurnHead[]): number {
  const started = new Set(openTurns.filter(({ status }) => status === "processing").map(({ session }) => session));
  const waiting = new Set(
    [...openTurns, turn]
      .map(({ session }) => session)
      .filter((session) => session === turn.session || !started.has(session)),
  );
  return [...waiting].indexOf(turn.session) + 1;
}

export function useIsDroneReachable(droneId: string | null): boolean {
  const isLinkLost = useIsLinkLost();
  const drone = useDrones().data?.find(({ _id }) => _id === droneId);
  return !isLinkLost && drone !== undefined && isOnline(drone);
}
