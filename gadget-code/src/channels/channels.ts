// What an admin does to channels. A running service notices by itself, so nothing here needs one.
import { CHANNEL_KINDS, type ChannelKind, GadgetError } from "@gadget/api";
import type { Model } from "mongoose";
import { newId } from "../ids.ts";
import { cliCommand } from "../invocation.ts";
import type { IServices } from "../services.ts";
import { openChannel } from "./adapters/open-channel.ts";
import { ChannelError, type IChannelSettings } from "./channel.ts";
import { channelModel, type IChannelRecord, type IChannelStatus, listChannelStatuses } from "./channel-model.ts";
import { codeModel } from "./code-model.ts";
import { linkModel } from "./link-model.ts";
import { forgetThreads } from "./threads/forget.ts";

type IParts = Pick<IServices, "connection" | "secrets" | "logger">;

export interface IAddedChannel extends Pick<IChannelRecord, "_id" | "kind" | "name" | "apiUrl"> {
  /** False when the bot was there already, and has only got new tokens. */
  isNew: boolean;
}

export interface ICountedChannel extends IChannelStatus {
  links: number;
}

export class Channels {
  readonly #parts: IParts;
  readonly #channels: Model<IChannelRecord>;

  constructor(parts: IParts) {
    this.#parts = parts;
    this.#channels = channelModel(parts.connection);
  }

  async add(kind: ChannelKind, settings: IChannelSettings): Promise<IAddedChannel> {
    const { secrets } = this.#parts;
    const { id: bot, name } = await this.#identify(kind, settings);
    const apiUrl = settings.apiUrl ?? null;
    const tokens = {
      encryptedToken: secrets.encrypt(settings.token),
      encryptedAppToken: settings.appToken ? secrets.encrypt(settings.appToken) : null,
    };
    const _id = newId();
    await this.#channels.init();
    const earlier = await this.#channels.findOneAndUpdate(
      { kind, bot },
      {
        $set: { name, apiUrl, ...tokens, hasConnected: false, problem: null, failures: 0 },
        $setOnInsert: { _id, createdAt: new Date(), holder: null, freeAt: new Date(0) },
      },
      { upsert: true },
    );
    // A node that holds it lets go by itself.
    if (earlier) await this.#channels.updateOne({ _id: earlier._id, holder: null }, { freeAt: new Date(0) });
    return { _id: earlier?._id ?? _id, kind, name, apiUrl, isNew: !earlier };
  }

  async list(): Promise<ICountedChannel[]> {
    const links = linkModel(this.#parts.connection);
    const statuses = await listChannelStatuses(this.#parts.connection);
    return Promise.all(
      statuses.map(async (one) => ({ ...one, links: await links.countDocuments({ channel: one._id }) })),
    );
  }

  /** By its id, its bot's name, or its kind. */
  async find(typed: string): Promise<IChannelStatus> {
    const plain = (text: string): string => text.trim().toLowerCase().replace(/^@/, "");
    const all = await listChannelStatuses(this.#parts.connection);
    const [found, another] = all.filter(({ _id, name, kind }) => [_id, plain(name), kind].includes(plain(typed)));
    const listThem = `List them with: ${cliCommand()} channel ls`;
    if (another) throw new GadgetError("conflict", `"${typed.trim()}" fits several channels. Give an id. ${listThem}`);
    if (found) return found;
    throw new GadgetError("not_found", `No channel has the id, name or kind "${typed.trim()}". ${listThem}`);
  }

  /** The record goes last, so that a removal that was cut short can be run again. */
  async remove(id: string): Promise<void> {
    const { connection } = this.#parts;
    await codeModel(connection).deleteMany({ channel: id });
    await linkModel(connection).deleteMany({ channel: id });
    await forgetThreads(connection, { channel: id });
    await this.#channels.deleteOne({ _id: id });
  }

  async #identify(kind: ChannelKind, settings: IChannelSettings): Promise<{ id: string; name: string }> {
    try {
      return await (await openChannel(kind, settings, this.#parts.logger)).identify();
    } catch (error) {
      if (!(error instanceof ChannelError)) throw error;
      const code = error.kind === "unreachable" ? "unavailable" : "invalid";
      throw new GadgetError(code, `The ${CHANNEL_KINDS[kind].title} bot was not added. ${error.message}`);
    }
  }
}
