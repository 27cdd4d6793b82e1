import type { IChatSession } from "@gadget/api";
import { type ReactNode, useState } from "react";
import { CautionStrip } from "../drones/cautions.tsx";
import { useDrones } from "../service/queries.ts";
import { Button } from "../ui/button.tsx";
import { Callout } from "../ui/callout.tsx";
import { MoveDialog } from "./dialogs.ts";

/** What there is to know about the drone that a chat session is on. */
export function DroneNotice({ session }: { session: IChatSession }): ReactNode {
  const drones = useDrones().data;
  const [isMoving, setIsMoving] = useState(false);
  if (!drones || !session.drone || session.status === "archived") return null;
  const drone = drones.find(({ _id }) => _id === session.drone);
  if (drone) return <CautionStrip drone={drone} />;
  return (
    <div className="border-b bg-panel p-2">
      <Callout
        tone="warning"
        action={
          <Button size="small" onClick={() => setIsMoving(true)}>
            Move
          </Button>
        }
      >
        This chat session's drone is no longer shared with you. Move to another drone to go on.
      </Callout>
      {isMoving && <MoveDialog session={session} onClose={() => setIsMoving(false)} />}
    </div>
  );
}
