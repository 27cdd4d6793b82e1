import type { IDrone } from "@gadget/api";
import { useQuery } from "@tanstack/react-query";
import { CircleCheck, Plus } from "lucide-react";
import { createContext, type ReactNode, use, useCallback, useState } from "react";
import { useServices } from "../service/services.ts";
import { Button, Spinner } from "../ui/button.tsx";
import { CommandLine } from "../ui/copy.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Loaded } from "../ui/states.tsx";
import { useOwnOnlineDrones } from "./ownership.ts";

const OpenerContext = createContext<(() => void) | undefined>(undefined);

/** Holds the dialog above the buttons that open it, because most of them vanish when a drone arrives. */
export function AddDroneProvider({ children }: { children: ReactNode }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const open = useCallback(() => setIsOpen(true), []);
  return (
    <OpenerContext value={open}>
      {children}
      {isOpen && <AddDroneDialog onClose={() => setIsOpen(false)} />}
    </OpenerContext>
  );
}

export function AddDroneButton({ variant = "plain" }: { variant?: "plain" | "quiet" }): ReactNode {
  return (
    <Button variant={variant} size="small" icon={Plus} onClick={use(OpenerContext)}>
      Add a drone
    </Button>
  );
}

function AddDroneDialog({ onClose }: { onClose(): void }): ReactNode {
  const { api, queryClient } = useServices();
  const drones = useOwnOnlineDrones();
  const invitation = useQuery({
    queryKey: ["droneToken"],
    queryFn: () => api.createDroneToken().finally(() => void queryClient.invalidateQueries({ queryKey: ["tokens"] })),
    staleTime: "static",
    gcTime: 0,
  });
  return (
    <Dialog title="Add a drone" onClose={onClose}>
      <div className="flex flex-col gap-3">
        <p className="text-ink-soft">
          A drone is a machine on which the agent edits files and runs commands. Copy this command, and paste it into a
          terminal on that machine. It needs only Node and git.
        </p>
        <Loaded query={invitation}>{({ joinCommand }) => <CommandLine command={joinCommand} isLong />}</Loaded>
        <p className="text-ink-faint text-xs">
          The drone dials out to this service, so it needs no open port. Keep the command private: its token joins a
          machine to your account, until you revoke it in Settings.
        </p>
        <div className="mt-2 flex items-center justify-between gap-3">
          {drones && <Arrival online={drones} />}
          <Button onClick={onClose}>Done</Button>
        </div>
      </div>
    </Dialog>
  );
}

function Arrival({ online }: { online: IDrone[] }): ReactNode {
  const [knownIds] = useState(() => new Set(online.map((drone) => drone._id)));
  const newcomer = online.find((drone) => !knownIds.has(drone._id));
  return (
    <p role="status" className="flex items-center gap-2 text-ink-soft">
      {newcomer ? <CircleCheck className="text-good" /> : <Spinner />}
      {newcomer ? `${newcomer.name} has joined.` : "Waiting for the drone to join…"}
    </p>
  );
}
