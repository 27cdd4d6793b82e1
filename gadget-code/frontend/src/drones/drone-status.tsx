import type { IDrone, DroneStatus as Status } from "@gadget/api";
import type { ReactNode } from "react";
import { useIsLinkLost } from "../service/services.ts";
import { type DotTone, StatusLabel } from "../ui/marks.tsx";

const TONES: Record<Status, DotTone> = { available: "good", busy: "warn", offline: "off" };

export function isOnline(drone: IDrone): boolean {
  return drone.status !== "offline";
}

export function DroneStatus({ drone }: { drone: IDrone }): ReactNode {
  const isLinkLost = useIsLinkLost();
  return <StatusLabel tone={isLinkLost ? "off" : TONES[drone.status]} text={isLinkLost ? "unknown" : drone.status} />;
}
