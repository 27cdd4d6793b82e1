import { type ReactNode, useState } from "react";
import { AddDroneButton } from "../drones/add-drone-dialog.tsx";
import { CautionCallout, cautionOf } from "../drones/cautions.tsx";
import { useDronesFor } from "../drones/ownership.ts";
import { useProject } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { Callout } from "../ui/callout.tsx";
import { FormDialog } from "../ui/dialog.tsx";
import { SelectField } from "../ui/fields.tsx";
import type { ISessionDialogProps } from "./session-menu.tsx";

export function MoveDialog({ session, onClose }: ISessionDialogProps): ReactNode {
  const { api, user } = useServices();
  const others = useDronesFor(useProject(session.project))?.filter((drone) => drone._id !== session.drone) ?? [];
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
          {others.map((drone) => (
            <option key={drone._id} value={drone._id}>
              {[drone.name, drone.status === "busy" && "busy", cautionOf(drone, user)?.label]
                .filter(Boolean)
                .join(" · ")}
            </option>
          ))}
        </SelectField>
      ) : (
        <Callout tone="info" action={<AddDroneButton />}>
          No other drone that can take this project is online.
        </Callout>
      )}
      {target && <CautionCallout drone={target} />}
    </FormDialog>
  );
}
