import { type ReactNode, useState } from "react";
import { AddDroneButton } from "../drones/add-drone-dialog.tsx";
import { isOnline } from "../drones/drone-status.tsx";
import { useDrones } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { Callout } from "../ui/callout.tsx";
import { FormDialog } from "../ui/dialog.tsx";
import { SelectField } from "../ui/fields.tsx";
import type { ISessionDialogProps } from "./session-menu.tsx";

export function MoveDialog({ session, onClose }: ISessionDialogProps): ReactNode {
  const { api } = useServices();
  const others = useDrones().data?.filter((drone) => isOnline(drone) && drone._id !== session.drone) ?? [];
  const [pickedId, setPickedId] = useState<string>();
  const target =
    others.find(({ _id }) => _id === pickedId) ?? others.find(({ status }) => status === "available") ?? others[0];
  const droneId = target?._id ?? "";
  return (
    <FormDialog
      title="Move to another drone"
      submitLabel="Move"
      canSubmit={Boolean(target)}
      onSubmit={() => api.moveChatSession({ id: session._id, body: { droneId } })}
      onClose={onClose}
    >
      <p className="text-ink-soft">
        The chat session goes on there with its commits and uncommitted files. Ignored files, such as installed
        dependencies, stay behind.
      </p>
      {target ? (
        <SelectField label="Drone" value={droneId} onChange={setPickedId}>
          {others.map(({ _id, name, status }) => (
            <option key={_id} value={_id}>
              {status === "busy" ? `${name} (busy)` : name}
            </option>
          ))}
        </SelectField>
      ) : (
        <Callout tone="info" action={<AddDroneButton />}>
          No other drone is online.
        </Callout>
      )}
    </FormDialog>
  );
}
