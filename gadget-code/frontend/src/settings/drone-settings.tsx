import type { IDrone } from "@gadget/api";
import { useQuery } from "@tanstack/react-query";
import { ServerOff, Users } from "lucide-react";
import type { ReactNode } from "react";
import { AddDroneButton } from "../drones/add-drone-dialog.tsx";
import { CautionLine, cautionOf } from "../drones/cautions.tsx";
import { DroneStatus, isOnline } from "../drones/drone-status.tsx";
import { isOwnedBy } from "../drones/ownership.ts";
import { itemsOf, useDrones } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";
import { Badge } from "../ui/marks.tsx";
import { Section } from "../ui/section.tsx";
import { EmptyState, Loaded } from "../ui/states.tsx";
import { Switch } from "../ui/switch.tsx";
import { TimeAgo } from "../ui/time-ago.tsx";
import { useTitle } from "../ui/use-title.ts";

/** The service announces changes only to those who can use a drone. */
const ALL_DRONES_REFRESH_MS = 10_000;
const SHARING =
  "Sharing a drone lets everyone on this service run chat sessions on its machine, inside the sandbox. They cannot use its local folders or its git credentials.";

export function DroneSettings(): ReactNode {
  const { user } = useServices();
  const query = useDrones();
  const own = query.data?.filter((drone) => isOwnedBy(user, drone)) ?? [];
  const borrowed = query.data?.filter((drone) => !isOwnedBy(user, drone)) ?? [];
  useTitle("Drones");
  return (
    <Loaded query={query}>
      {() => (
        <>
          <Section title="Your drones" lead={SHARING} action={<AddDroneButton />}>
            <ul className="divide-y">
              {own.map((drone) => (
                <OwnDrone key={drone._id} drone={drone} />
              ))}
            </ul>
            {own.length === 0 && (
              <EmptyState icon={ServerOff} title="You have no drone">
                Add one to run the agent on a machine of yours.
              </EmptyState>
            )}
          </Section>
          <Section title="Shared with you" lead="A drone's owner can see what runs there.">
            <OwnerList drones={borrowed} />
            {borrowed.length === 0 && (
              <EmptyState icon={Users} title="Nobody shares a drone">
                Ask a drone's owner to turn on Share in their settings.
              </EmptyState>
            )}
          </Section>
          {user.isAdmin && <AllDrones />}
        </>
      )}
    </Loaded>
  );
}

function OwnDrone({ drone }: { drone: IDrone }): ReactNode {
  const { api, queryClient, user } = useServices();
  const share = useAction(async (isShared: boolean) => {
    await api.updateDrone({ id: drone._id, body: { isShared } });
    await queryClient.invalidateQueries({ queryKey: ["drones"] });
  });
  const caution = cautionOf(drone, user);
  return (
    <li className="px-4 py-2.5">
      <DroneFacts drone={drone}>
        <Switch
          aria-label={`Share ${drone.name}`}
          isOn={share.isPending ? share.variables : drone.isShared}
          disabled={drone.isolation !== "sandbox" && !drone.isShared}
          onChange={share.mutate}
        >
          Share
        </Switch>
      </DroneFacts>
      {caution && (
        <div className="mt-2 flex flex-col gap-1 border-warn/40 border-l-2 pl-2.5 text-ink-faint text-xs">
          <CautionLine drone={drone} />
          <p className="wrap-anywhere whitespace-pre-line">{caution.details}</p>
          <p>Sharing needs the sandbox{drone.isShared && ", so nobody else can use it for now"}.</p>
        </div>
      )}
    </li>
  );
}

function AllDrones(): ReactNode {
  const { api } = useServices();
  const query = useQuery({
    queryKey: ["drones", "all"],
    queryFn: () => api.listAllDrones(),
    select: itemsOf,
    staleTime: 0,
    refetchInterval: ALL_DRONES_REFRESH_MS,
  });
  if (query.data?.length === 0) return null;
  return (
    <Section title="Every drone" lead="As an admin you see them all, but can use only those above.">
      <Loaded query={query}>{(drones) => <OwnerList drones={drones} />}</Loaded>
    </Section>
  );
}

function OwnerList({ drones }: { drones: IDrone[] }): ReactNode {
  return (
    <ul className="divide-y">
      {drones.map((drone) => (
        <li key={drone._id} className="px-4 py-2.5">
          <DroneFacts drone={drone}>
            <div className="flex max-w-2/5 items-center gap-x-2.5 gap-y-0.5 max-sm:flex-col-reverse max-sm:items-end">
              {drone.isolation !== "sandbox" ? <Badge>No sandbox</Badge> : drone.isShared && <Badge>Shared</Badge>}
              <span className="max-w-full truncate text-ink-soft">{drone.owner.displayName}</span>
            </div>
          </DroneFacts>
        </li>
      ))}
    </ul>
  );
}

function DroneFacts({ drone, children }: { drone: IDrone; children: ReactNode }): ReactNode {
  return (
    <div className="flex items-center gap-3">
      <div className="min-w-0 flex-1">
        <div className="flex items-center gap-2.5">
          <span className="truncate font-medium">{drone.name}</span>
          <DroneStatus drone={drone} />
        </div>
        <p className="truncate text-ink-faint text-xs">
          {isOnline(drone) ? `${drone.usedSlots} of ${drone.slots} in use` : "Last seen "}
          {!isOnline(drone) && <TimeAgo time={drone.lastSeenAt} />} · {drone.platform} · {drone.hostname} · v
          {drone.version}
        </p>
      </div>
      {children}
    </div>
  );
}
