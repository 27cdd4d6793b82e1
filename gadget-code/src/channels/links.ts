// A code goes from the signed-in person to the bot, never the other way, so there is nothing that a person could be
// talked into confirming.
import { createHmac } from "node:crypto";
import {
  GadgetError,
  type IChannelLink,
  type IChannelLinkChanges,
  type IListedChannel,
  type IPairingCode,
} from "@gadget/api";
import type { Connection, Model } from "mongoose";
import { newId } from "../ids.ts";
import type { ISecrets } from "../secrets.ts";
import type { Signals } from "../sockets/signals.ts";
import type { IIncomingMessage } from "./channel.ts";
import { channelModel, listChannelStatuses } from "./channel-model.ts";
import { codeModel, type ICodeRecord } from "./code-model.ts";
import { type ILinkRecord, linkModel } from "./link-model.ts";
import { newCode } from "./pairing-text.ts";

const CODE_MS = 10 * 60_000;
const NAME_CHARACTERS = 120;

export class Links {
  readonly #connection: Connection;
  readonly #links: Model<ILinkRecord>;
  readonly #codes: Model<ICodeRecord>;
  readonly #key: Uint8Array;
  readonly #signals: Signals;

  constructor(connection: Connection, secrets: ISecrets, signals: Signals) {
    this.#connection = connection;
    this.#links = linkModel(connection);
    this.#codes = codeModel(connection);
    this.#key = secrets.keyFor("pairing");
    this.#signals = signals;
  }

  async listChannels(userId: string): Promise<IListedChannel[]> {
    // The code is read before the links, as it is deleted after its link is stored. So a used one never looks lost.
    const code = await this.#codes.findOne({ _id: userId, ...unexpired() }).lean();
    const [channels, links] = await Promise.all([
      listChannelStatuses(this.#connection),
      this.#links.find({ user: userId }).sort({ createdAt: 1 }).lean(),
    ]);
    return channels.map(({ _id, kind, name, state }) => ({
      _id,
      kind,
      name,
      isConnected: state === "connected",
      links: links.filter(({ channel }) => channel === _id).map(toLink),
      codeExpiresAt: code?.channel === _id ? code.expiresAt.toISOString() : null,
    }));
  }

  async createCode(userId: string, channelId: string): Promise<IPairingCode> {
    const channel = await channelModel(this.#connection).findById(channelId).lean();
    if (!channel) throw new GadgetError("not_found", "There is no such channel. An admin may have removed it.");
    const code = newCode();
    const expiresAt = new Date(Date.now() + CODE_MS);
    const fields = { channel: channelId, hash: this.#hashOf(code), expiresAt, takenBy: null };
    await this.#codes.updateOne({ _id: userId }, fields, { upsert: true });
    this.#changed(userId);
    const url = `https://t.me/${encodeURIComponent(channel.name)}?start=${code}`;
    return { code, expiresAt: expiresAt.toISOString(), ...(channel.kind === "telegram" && { url }) };
  }

  /** Says whether this message has burnt one, now or when it was first delivered. */
  async burnCodes(codes: string[], messageKey: string): Promise<boolean> {
    const hash = { $in: codes.map((code) => this.#hashOf(code)) };
    const records = await this.#codes.find({ hash, $or: [unexpired(), { takenBy: messageKey }] }).lean();
    for (const { _id, hash } of records) {
      await this.#codes.updateOne({ _id, hash }, { expiresAt: new Date(0), takenBy: messageKey });
      this.#changed(_id);
    }
    return records.length > 0;
  }

  /** Null unless the code works on this channel, and no other message has used it. */
  takeCode(channel: string, code: string, messageKey: string): Promise<ICodeRecord | null> {
    const filter = { hash: this.#hashOf(code), channel, takenBy: { $in: [null, messageKey] }, ...unexpired() };
    return this.#codes.findOneAndUpdate(filter, { takenBy: messageKey }).lean();
  }

  /** Undefined if the code was withdrawn since it was taken, by a new password for one. */
  async add({ _id: user, channel, hash }: ICodeRecord, message: IIncomingMessage): Promise<ILinkRecord | undefined> {
    const link: ILinkRecord = {
      _id: newId(),
      createdAt: new Date(),
      user,
      channel,
      sender: message.sender.id,
      senderName: [...message.sender.name].slice(0, NAME_CHARACTERS).join(""),
      place: { chat: message.place.chat, thread: "" },
      pairedBy: message.key,
      notifiesOfTurns: false,
      notifiesOfSchedules: false,
    };
    await this.#links.create(link);
    const { deletedCount } = await this.#codes.deleteOne({ _id: user, hash, takenBy: message.key });
    if (deletedCount === 0) await this.#links.deleteOne({ _id: link._id });
    this.#changed(user);
    return deletedCount === 0 ? undefined : link;
  }

  find(channel: string, sender: string): Promise<ILinkRecord | null> {
    return this.#links.findOne({ channel, sender }).lean();
  }

  async update(userId: string, id: string, changes: IChannelLinkChanges): Promise<IChannelLink> {
    const fields = { ...changes, ...(Object.values(changes).includes(true) && { notifiesSince: new Date() }) };
    const link = await this.#links
      .findOneAndUpdate({ _id: id, user: userId }, fields, { returnDocument: "after" })
      .lean();
    if (!link) throw noSuchLink();
    this.#changed(userId);
    return toLink(link);
  }

  async remove(userId: string, id: string): Promise<void> {
    const { deletedCount } = await this.#links.deleteOne({ _id: id, user: userId });
    if (deletedCount === 0) throw noSuchLink();
    this.#changed(userId);
  }

  /** Keyed, since a code is short enough to be found from a plain hash. */
  #hashOf(code: string): string {
    return createHmac("sha256", this.#key).update(code).digest("hex");
  }

  #changed(userId: string): void {
    this.#signals.changed(userId, { kind: "channels" });
  }
}

function unexpired(): object {
  return { expiresAt: { $gt: new Date() } };
}

function noSuchLink(): GadgetError {
  return new GadgetError("not_found", "You have no such link. It may be unlinked already.");
}

function toLink({ _id, createdAt, senderName, notifiesOfTurns, notifiesOfSchedules }: ILinkRecord): IChannelLink {
  return { _id, createdAt: createdAt.toISOString(), senderName, notifiesOfTurns, notifiesOfSchedules };
}
