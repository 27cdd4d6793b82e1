import type { IDrone, IProject } from "@gadget/api";
import clsx from "clsx";
import { Check, ServerOff } from "lucide-react";
import type { ReactNode } from "react";
import { useDrones } from "../service/queries.ts";
import { Button } from "../ui/button.tsx";
import { PanelHeader } from "../ui/panel-header.tsx";
import { EmptyState, Loaded } from "../ui/states.tsx";
import { AddDroneButton } from "./add-drone-dialog.tsx";
import { CautionLine } from "./cautions.tsx";
import { DroneStatus, isOnline } from "./drone-status.tsx";
import { useDronesFor } from "./ownership.ts";

interface IDronePickerProps {
  project: IProject | undefined;
  selectedId: string | undefined;
  onSelect(id: string): void;
}

export function DronePicker({ project, selectedId, onSelect }: IDronePickerProps): ReactNode {
  const drones = useDrones();
  const usable = useDronesFor(project) ?? [];
  return (
    <section aria-label="Available drones" className="flex min-h-0 flex-col lg:flex-[2_1_0]">
      <PanelHeader title="Available drones">
        <AddDroneButton variant="quiet" />
      </PanelHeader>
      <Loaded query={drones}>
        {(all) =>
          usable.length > 0 ? (
            <ul className="flex flex-col gap-1.5 overflow-y-auto px-3 pb-3">
              {usable.map((drone) => (
                <DroneRow key={drone._id} drone={drone} isSelected={drone._id === selectedId} onSelect={onSelect} />
              ))}
            </ul>
          ) : (
            <EmptyState
              icon={ServerOff}
              title={all.some(isOnline) ? "None of your drones is online" : "No drone is online"}
            >
              {all.some(isOnline) && "A shared drone cannot use a local folder. "}Start one of yours, or add a new one.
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
        "flex flex-wrap items-center gap-x-3 gap-y-1 rounded-lg border px-3 py-2",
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
      <div className="w-full empty:hidden">
        <CautionLine drone={drone} />
      </div>
    </li>
  );
}
