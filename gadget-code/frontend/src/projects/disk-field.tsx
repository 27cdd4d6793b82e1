import type { IDrone } from "@gadget/api";
import type { ReactNode } from "react";
import { isOnline } from "../drones/drone-status.tsx";
import { SelectField } from "../ui/fields.tsx";

interface IDiskFieldProps {
  drones: IDrone[];
  value: string;
  onChange(droneId: string): void;
}

/** Which drone has a project's local folder. */
export function DiskField({ drones, value, onChange }: IDiskFieldProps): ReactNode {
  return (
    <SelectField label="On the disk of" value={value} onChange={onChange}>
      {drones.map((drone) => (
        <option key={drone._id} value={drone._id}>
          {isOnline(drone) ? drone.name : `${drone.name} (offline)`}
        </option>
      ))}
    </SelectField>
  );
}
