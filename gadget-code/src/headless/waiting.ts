import type { IDrone, IOpenTurn } from "@gadget/api";

export interface IFleet {
  turns: IOpenTurn[];
  drones: IDrone[];
}

/** Undefined while the turn is at work, or about to be. */
export function reasonToWait(turnId: string, { turns, drones }: IFleet): string | undefined {
  const turn = turns.find(({ _id }) => _id === turnId);
  if (!turn) return undefined;
  if (turns.some(({ session, position }) => session === turn.session && position < turn.position)) {
    return "Waiting for an earlier turn of this chat session to end.";
  }
  const holder = drones.find(({ _id }) => _id === turn.drone);
  if (holder?.status === "offline") return `Waiting for the drone “${holder.name}”, which is offline.`;
  if (turn.modelQueuePosition) return `Waiting for the model, at place ${turn.modelQueuePosition} in its queue.`;
  if (turn.status !== "queued") return undefined;
  if (holder) return holder.status === "busy" ? `Waiting for a free slot on the drone “${holder.name}”.` : undefined;
  const online = drones.filter(({ owner, status }) => owner._id === turn.user && status !== "offline");
  if (online.length === 0) return "Waiting for a drone: none of yours is online. “Add a drone” in the IDE starts one.";
  return online.every(({ status }) => status === "busy") ? "Waiting for a drone with a free slot." : undefined;
}
