// Finds what a link's switches ask to be told of. It reads from the holder's side, so that no turn pays for it.
import { EVAL_CLIENT_ID } from "@gadget/api";
import { type Model, Types } from "mongoose";
import { chatSessionModel } from "../../chat-sessions/chat-session-model.ts";
import { runModel } from "../../schedules/run-model.ts";
import { scheduleModel } from "../../schedules/schedule-model.ts";
import { type ITurnRecord, turnModel } from "../../turns/turn-model.ts";
import { type ILinkRecord, linkModel } from "../link-model.ts";
import { heading, lines } from "./blocks.ts";
import type { Courier, INewDelivery } from "./courier.ts";
import { deliveryModel, type IAddress, type IDeliveryRecord, REMEMBERED_SECONDS } from "./delivery-model.ts";
import { digestOf, isFromChannel, threadIdOf } from "./derived-ids.ts";
import type { IDeliveryParts } from "./parts.ts";

type IFoundTurn = Pick<ITurnRecord, "_id" | "user" | "session" | "clientId" | "createdAt" | "isOpen">;
type IWatch = { link: ILinkRecord; since: Date };

/** A turn is stored a little after its time was taken, perhaps by another clock. So the cursor stays this far behind. */
const LAG_MS = 60_000;

export class Notifier {
  readonly #links: Model<ILinkRecord>;
  readonly #deliveries: Model<IDeliveryRecord>;

  constructor(
    private readonly channelId: string,
    private readonly courier: Courier,
    private readonly parts: IDeliveryParts,
  ) {
    this.#links = linkModel(parts.connection);
    this.#deliveries = deliveryModel(parts.connection);
  }

  /** With every switch off, it is one query. */
  async look(): Promise<void> {
    const now = Date.now();
    const links = await this.#links
      .find({ channel: this.channelId, $or: [{ notifiesOfTurns: true }, { notifiesOfSchedules: true }] })
      .lean();
    if (links.length === 0) return;
    // What is older may have been told, and forgotten since.
    const oldest = now - REMEMBERED_SECONDS * 1000;
    const watches = links.map((link) => ({
      link,
      since: new Date(Math.max((link.notifiesSince ?? link.createdAt).getTime(), oldest)),
    }));
    const found = (await Promise.all([this.#turnsOf(watches), this.#unstartedRunsOf(watches)])).flat();
    if (found.length > 0) {
      const known = new Set(await this.#deliveries.distinct("_id", { _id: { $in: found.map(({ _id }) => _id) } }));
      for (const delivery of found) if (!known.has(delivery._id)) await this.courier.owe(delivery);
    }
    const behind = watches.flatMap(({ link, since }) => (now - since.getTime() > 2 * LAG_MS ? link._id : []));
    if (behind.length === 0) return;
    await this.#links.updateMany({ _id: { $in: behind } }, { $max: { notifiesSince: new Date(now - LAG_MS) } });
  }

  /** Those that are open, and those that began since the cursor, which may have ended between two looks. */
  async #turnsOf(watches: IWatch[]): Promise<INewDelivery[]> {
    const { connection } = this.parts;
    const user = { $in: watches.map(({ link }) => link.user) };
    const earliest = Math.min(...watches.map(({ since }) => since.getTime()));
    // An id begins with its time, so the newest turns need no index of their own.
    const recent = { $gte: Types.ObjectId.createFromTime(Math.floor(earliest / 1000) - 1).toHexString() };
    const find = (filter: object): Promise<IFoundTurn[]> =>
      turnModel(connection).find(filter, "user session clientId createdAt isOpen").lean();
    const found = await Promise.all([find({ user, isOpen: true }), find({ user, _id: recent })]);
    const turns = [...new Map(found.flat().map((turn) => [turn._id, turn])).values()]
      .filter(({ clientId }) => !isFromChannel(clientId) && clientId !== EVAL_CLIENT_ID)
      .sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime());
    if (turns.length === 0) return [];

    const [sessions, runIds] = await Promise.all([
      chatSessionModel(connection)
        .find({ _id: { $in: turns.map(({ session }) => session) } }, "race createdAt")
        .lean(),
      runModel(connection).distinct("_id", { _id: { $in: turns.map(({ clientId }) => clientId) } }),
    ]);
    return turns.flatMap((turn) => {
      const session = sessions.find(({ _id }) => _id === turn.session);
      // A turn that is older than its chat session was copied into it.
      if (!session || session.race === turn.clientId || (!turn.isOpen && turn.createdAt < session.createdAt)) return [];
      const asker = runIds.includes(turn.clientId) ? "notifiesOfSchedules" : "notifiesOfTurns";
      return watches
        .filter(({ link, since }) => link.user === turn.user && link[asker] && (turn.isOpen || turn.createdAt >= since))
        .map(({ link }): INewDelivery => {
          const _id = digestOf(link._id, turn._id);
          return { _id, ...addressOf(link), switch: asker, session: turn.session, turn: turn._id };
        });
    });
  }

  async #unstartedRunsOf(all: IWatch[]): Promise<INewDelivery[]> {
    const watches = all.filter(({ link }) => link.notifiesOfSchedules);
    if (watches.length === 0) return [];
    const earliest = new Date(Math.min(...watches.map(({ since }) => since.getTime())));
    const schedules = await scheduleModel(this.parts.connection)
      .find(
        { user: { $in: watches.map(({ link }) => link.user) }, "unread.endedAt": { $exists: true, $gte: earliest } },
        "user project name unread",
      )
      .lean();
    return schedules.flatMap(({ _id, user, project, name, unread }) => {
      if (!unread) return [];
      const url = `${this.parts.serverUrl}/projects/${project}/schedules`;
      const page = { kind: "link", text: "Open the schedules", url } as const;
      const message = { blocks: [heading("Could not start", name), ...lines(unread.error), page] };
      // A schedule that fails each minute for one reason is told of once a day.
      const failure = [_id, unread.error, unread.endedAt.toISOString().slice(0, 10)];
      return watches
        .filter(({ link, since }) => link.user === user && unread.endedAt >= since)
        .map(({ link }): INewDelivery => {
          return { _id: digestOf(link._id, failure), ...addressOf(link), switch: "notifiesOfSchedules", message };
        });
    });
  }
}

function addressOf(link: ILinkRecord): IAddress {
  return { link: link._id, user: link.user, thread: threadIdOf(link, link.place), place: link.place, isPrivate: true };
}
