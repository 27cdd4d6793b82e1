import type { IHoldings, IHoldingsReply } from "@gadget/api";
import type { Connection } from "mongoose";
import { chatSessionModel, type IChatSessionRecord } from "../chat-sessions/chat-session-model.ts";
import { droneModel, isUsableBy } from "../drones/drone-model.ts";
import { projectModel } from "../projects/project-model.ts";
import { turnModel } from "../turns/turn-model.ts";

/**
 * Says which of a drone's folders it can free. A checkout holds work, so it is called gone only on evidence: an
 * id that this database does not know may belong to another service, or be newer than a restored backup.
 */
export async function reviewHoldings(
  connection: Connection,
  droneId: string,
  holdings: IHoldings,
): Promise<IHoldingsReply> {
  const epochs = new Map(holdings.checkouts.map(({ sessionId, epoch }) => [sessionId, epoch]));
  const [holder, sessions, activeProjects, openTurns] = await Promise.all([
    droneModel(connection).findById(droneId).lean(),
    chatSessionModel(connection)
      .find({ _id: { $in: [...epochs.keys()] } }, "user status epoch drone checkpoint isOldRun stats.turnCount")
      .lean(),
    projectModel(connection).distinct("_id", { _id: { $in: holdings.projectIds }, status: "active" }),
    turnModel(connection).distinct("_id", { _id: { $in: holdings.turnIds }, isOpen: true }),
  ]);
  const active = sessions.filter(({ status }) => status === "active");
  const held = active.filter(({ _id, epoch, drone }) => drone === droneId && epoch === epochs.get(_id));
  const isEvicted = ({ drone, user }: IChatSessionRecord): boolean =>
    drone === holder?._id && !isUsableBy(holder, user);
  const moved = active.filter(
    (session) => session.epoch > (epochs.get(session._id) ?? session.epoch) || isEvicted(session),
  );
  return {
    goneSessions: sessions.filter(({ status }) => status !== "active").map(({ _id }) => _id),
    movedSessions: moved.map(({ _id }) => _id),
    checkpoints: Object.fromEntries(held.flatMap(({ _id, checkpoint }) => (checkpoint ? [[_id, checkpoint]] : []))),
    oldRuns: held.filter(({ isOldRun, stats }) => isOldRun && stats.turnCount <= 1).map(({ _id }) => _id),
    goneProjects: holdings.projectIds.filter((id) => !activeProjects.includes(id)),
    endedTurns: holdings.turnIds.filter((id) => !openTurns.includes(id)),
  };
}
