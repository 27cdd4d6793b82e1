import type { IDrone } from "@gadget/api";
import clsx from "clsx";
import { Check, ServerOff } from "lucide-react";
import type { ReactNode } from "react";
import { useDrones } from "../service/queries.ts";
import { Button } from "../ui/button.tsx";
import { PanelHeader } from "../ui/panel-header.tsx";
import { EmptyState, Loaded } from "../ui/states.tsx";
import { AddDroneButton } from "./add-drone-dialog.tsx";
import { DroneStatus, isOnline } from "./drone-status.tsx";

interface IDronePickerProps {
  selectedId: string | undefined;
  onSelect(id: string): void;
}

export function DronePicker({ selectedId, onSelect }: IDronePickerProps): ReactNode {
  const drones = useDrones();
  return (
    <section aria-label="Available Drones" className="flex min-h-0 flex-col lg:flex-[2_1_0]">
      <PanelHeader title="Available Drones">
        <AddDroneButton variant="quiet" />
      </PanelHeader>
      <Loaded query={drones}>
        {(all) =>
          all.some(isOnline) ? (
            <ul className="flex flex-col gap-1.5 overflow-y-auto px-3 pb-3">
              {all.filter(isOnline).map((drone) => (
                <DroneRow key={drone._id} drone={drone} isSelected={drone._id === selectedId} onSelect={onSelect} />
              ))}
            </ul>
          ) : (
            <EmptyState icon={ServerOff} title="No drone is online">
              Start one of yours, or add a new one.
            </EmptyState>
          )
        }
      </Loaded>
    </section>
  );
}

function DroneRow({
  drone,
  isSelected,
  onSelect,
}: {
  drone: IDrone;
  isSelected: boolean;
  onSelect(id: string): void;
}): ReactNode {
  return (
    <li
      className={clsx(
        "flex items-center gap-3 rounded-lg border px-3 py-2",
        isSelected ? "border-brand bg-brand/10" : "bg-canvas",
      )}
    >
      <div className="min-w-0 flex-1">
        <div className="flex items-center gap-2.5">
          <span className="truncate font-medium">{drone.name}</span>
          <DroneStatus drone={drone} />
        </div>
        <p className="truncate text-ink-faint text-xs" title={drone.hostname}>
          {drone.usedSlots} of {drone.slots} in use · {drone.platform}
        </p>
      </div>
      <Button
        size="small"
        variant={isSelected ? "primary" : "plain"}
        icon={isSelected ? Check : undefined}
        disabled={drone.status !== "available"}
        onClick={() => onSelect(drone._id)}
      >
        {isSelected ? "Selected" : "Select"}
      </Button>
    </li>
  );
}
