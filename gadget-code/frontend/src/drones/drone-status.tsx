import type { IDrone, DroneStatus as Status } from "@gadget/api";
import type { ReactNode } from "react";
import { useIsLinkLost } from "../service/services.ts";
import { Dot, type DotTone } from "../ui/marks.tsx";

const TONES: Record<Status, DotTone> = { available: "good", busy: "warn", offline: "off" };

export function isOnline(drone: IDrone): boolean {
  return drone.status !== "offline";
}

export function DroneStatus({ drone }: { drone: IDrone }): ReactNode {
  const isLinkLost = useIsLinkLost();
  return (
    <span className="inline-flex shrink-0 items-center gap-1.5 text-ink-faint text-xs">
      <Dot tone={isLinkLost ? "off" : TONES[drone.status]} />
      {isLinkLost ? "unknown" : drone.status}
    </span>
  );
}
