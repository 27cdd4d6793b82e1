import { type IDroneRecord, isReachable } from "../drones/drone-model.ts";

/**
 * Chooses a drone for each of several new chat sessions: the one with the most free slots left. `needs` has an item for
 * each, which is a drone's id if it can run nowhere else. Null leaves one to whichever drone first has room.
 */
export function spread(drones: IDroneRecord[], needs: (string | undefined)[]): (string | null)[] {
  const rooms = drones
    .filter((drone) => isReachable(drone) && drone.state === "working")
    .map(({ _id, slots, usedSlots }) => ({ _id, free: slots - usedSlots - needs.filter((id) => id === _id).length }));
  return needs.map((needed) => {
    if (needed) return needed;
    const [roomiest] = rooms.sort((a, b) => b.free - a.free);
    if (!roomiest || roomiest.free <= 0) return null;
    roomiest.free--;
    return roomiest._id;
  });
}
