import type { Model } from "mongoose";
import { explainFailure } from "../../explain-failure.ts";
import { type ITurnRecord, turnModel } from "../../turns/turn-model.ts";
import { ChannelError } from "../channel.ts";
import type { IHeldChannel } from "../held-channel.ts";
import { type ILinkRecord, linkModel } from "../link-model.ts";
import { lines } from "./blocks.ts";
import { closing, deliveryModel, type IAddress, type IDeliveryRecord } from "./delivery-model.ts";
import { Lanes, pause } from "./lanes.ts";
import type { IDeliveryParts } from "./parts.ts";
import { Post } from "./post.ts";
import type { IToldTurn } from "./turn-messages.ts";
import { TurnTeller } from "./turn-teller.ts";

export type INewDelivery = IAddress & Pick<IDeliveryRecord, "_id" | "switch" | "message" | "session" | "turn">;

/** How often a chat's running turns are looked at. Their drones may be on any web node, so no signal tells of them. */
const LOOK_MS = 1000;

/** Sends one channel's stored deliveries, in order for each chat. A chat with none costs nothing. */
export class Courier {
  readonly #deliveries: Model<IDeliveryRecord>;
  readonly #turns: Model<ITurnRecord>;
  readonly #links: Model<ILinkRecord>;
  readonly #lanes: Lanes;
  readonly #post: Post;
  readonly #teller: TurnTeller;
  /** The chats whose next look is already timed. */
  readonly #watched = new Set<string>();

  constructor(
    private readonly held: IHeldChannel,
    private readonly parts: IDeliveryParts,
  ) {
    this.#deliveries = deliveryModel(parts.connection);
    this.#turns = turnModel(parts.connection);
    this.#links = linkModel(parts.connection);
    this.#post = new Post(held, parts.logger);
    this.#teller = new TurnTeller(held, this.#post, parts);
    this.#lanes = new Lanes(
      (chat) => this.#serve(chat),
      (error) => this.#report(error),
      held.signal,
    );
  }

  /** Harmless to repeat, also after it was delivered. */
  async owe({ _id, ...fields }: INewDelivery): Promise<void> {
    const $setOnInsert = { ...fields, channel: this.held.id, createdAt: new Date(), isOpen: true };
    await this.#deliveries.updateOne({ _id }, { $setOnInsert }, { upsert: true, ignoreUndefined: true });
    this.wake(fields.place.chat);
  }

  wake(chat: string): void {
    this.#lanes.wake(chat);
  }

  /** Takes up what an earlier holder left. */
  async resume(): Promise<void> {
    const chats = await this.#deliveries.distinct("place.chat", { channel: this.held.id, isOpen: true });
    for (const chat of chats) this.wake(String(chat));
  }

  async #serve(chat: string): Promise<void> {
    const open = await this.#deliveries
      .find({ channel: this.held.id, "place.chat": chat, isOpen: true })
      .sort({ createdAt: 1 })
      .lean();
    if (open.length === 0) return;
    const [turns, links] = await Promise.all([
      this.#turns.find({ _id: { $in: open.flatMap(({ turn }) => turn ?? []) } }, "-prompt").lean(),
      this.#liveLinks(open),
    ]);
    const running = new Set(turns.flatMap(({ _id, status }) => (status === "processing" ? _id : [])));
    const working = open.filter((each) => !each.switch && each.turn && running.has(each.turn)).length;
    const failures: unknown[] = [];
    for (const delivery of open) {
      const turn = turns.find(({ _id }) => _id === delivery.turn);
      const link = links.find(({ _id, user }) => _id === delivery.link && user === delivery.user);
      await this.#deliver(delivery, turn, link, working).catch((error: unknown) => {
        // An outage holds the whole chat back, which keeps its order. A fault of one delivery does not.
        if (error instanceof ChannelError || this.held.signal.aborted) throw error;
        failures.push(error);
      });
    }
    if (failures.length > 0) throw failures[0];
    if (turns.some(({ isOpen }) => isOpen)) void this.#lookAgain(chat);
  }

  async #deliver(
    delivery: IDeliveryRecord,
    turn: IToldTurn | undefined,
    link: ILinkRecord | undefined,
    working: number,
  ): Promise<void> {
    const { _id, place, message, isPrivate } = delivery;
    if (!link || (delivery.switch && !link[delivery.switch])) {
      await this.#teller.withdraw(delivery, "This turn is no longer followed here. See the IDE.");
      // Deleted, so that a switch which is turned on again finds the turn anew.
      await this.#deliveries.deleteOne({ _id });
    } else if (message) {
      const blocks = [...lines(!isPrivate && `For ${link.senderName}:`), ...message.blocks];
      await this.#post.send(place, { ...message, blocks }, _id);
      await this.#deliveries.updateOne({ _id }, closing());
    } else if (turn) {
      await this.#teller.tell(delivery, turn, link, working);
    } else {
      await this.#teller.withdraw(delivery, "This chat session was deleted.");
      await this.#deliveries.deleteOne({ _id });
    }
  }

  async #liveLinks(deliveries: IDeliveryRecord[]): Promise<ILinkRecord[]> {
    const links = await this.#links.find({ _id: { $in: deliveries.map(({ link }) => link) } }).lean();
    const users = await Promise.all(links.map(({ user }) => this.parts.accounts.getUser(user)));
    return links.filter((_, index) => users[index]?.isBanned === false);
  }

  async #lookAgain(chat: string): Promise<void> {
    if (this.#watched.has(chat)) return;
    this.#watched.add(chat);
    await pause(LOOK_MS, this.held.signal);
    this.#watched.delete(chat);
    this.wake(chat);
  }

  #report(error: unknown): void {
    const { logger } = this.parts;
    if (error instanceof ChannelError) logger.warn({ channel: this.held.id }, `A chat message waits. ${error.message}`);
    else explainFailure(error, logger);
  }
}
